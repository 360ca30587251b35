"""No pause lasts for ever: a host's runs out, and a game that cannot go on is ended."""

import logging
from contextlib import suppress

from tgmafia.features.stalled.ending import end_game
from tgmafia.features.stalled.startup import PackMissing
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.play import pauses
from tgmafia.hosting.table import Pause, Table
from tgmafia.hosting.timing.pace import MINUTE, longest_pause
from tgmafia.storage import StorageError
from tgmafia.telegram.runtime import Runtime

# After a start, whoever has just mended the bot gets time to resume what was paused.
AFTER_START, _BETWEEN_ROUNDS = 30 * MINUTE, MINUTE

log = logging.getLogger(__name__)


async def keep_ending_pauses(runtime: Runtime) -> None:
    await runtime.clock.sleep(AFTER_START)
    while True:
        for table in (*runtime.tables, *runtime.tables.unloaded.values()):
            try:
                with suppress(Denied):
                    await _end_if_overdue(runtime, table.id)
            except StorageError as error:
                log.warning("Game %s waits for the database: %s", table.id, error)
        await runtime.clock.sleep(_BETWEEN_ROUNDS)


async def _end_if_overdue(runtime: Runtime, game_id: str) -> None:
    tables, now = runtime.tables, runtime.clock.now()
    if table := tables.unloaded.get(game_id):
        if now - table.attachment(PackMissing).since >= longest_pause(table, by_host=False):
            await end_game(runtime, game_id, "stalled-timed-out")
    elif (table := tables.get(game_id)) and _is_overdue(table, now):
        if table.is_stalled:
            await end_game(runtime, game_id, "stalled-timed-out", only_stalled=True)
            return
        async with tables.change(game_id) as change:
            if change.table.paused is Pause.BY_HOST and _is_overdue(change.table, now):
                pauses.resume(change, None)


def _is_overdue(table: Table, now: float) -> bool:
    return bool(table.paused) and now - table.paused_at >= longest_pause(table, by_host=not table.is_stalled)

"""What the start finds: a game without its pack, one whose pack is back, and two games in one place."""

from contextlib import suppress

from msgspec import field

from tgmafia.features.stalled.ending import end_game
from tgmafia.features.stalled.notices import Act, Notices, guests_of, host_of
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Attachment, Table
from tgmafia.hosting.tables import snapshots
from tgmafia.hosting.timing import schedule
from tgmafia.storage import Transaction, games
from tgmafia.telegram.runtime import Runtime


class PackMissing(Attachment, tag="pack_missing"):
    since: float = field(name="since", default=0.0)
    """When the group was told."""


async def review_games(runtime: Runtime) -> None:
    tables = runtime.tables
    await _leave_one_in_each_place(runtime)
    for table in tables.unloaded.values():
        if not table.attachment(PackMissing).since:
            await _report_missing(runtime, table)
    for table in tables:
        if table.attachment(PackMissing).since:
            await _report_back(runtime, table)


async def _leave_one_in_each_place(runtime: Runtime) -> None:
    """Release 0.1.0 let a game open in the place of one whose pack was missing."""
    tables = runtime.tables
    taken: set[tuple[int, int | None]] = set()
    for game_id in reversed(await games.open_ids(runtime.db)):
        if table := tables.get(game_id) or tables.unloaded.get(game_id):
            if (table.group, table.topic) in taken:
                await end_game(runtime, game_id, "stalled-superseded")
            taken.add((table.group, table.topic))


async def _report_missing(runtime: Runtime, table: Table) -> None:
    transaction = Transaction()
    table.attach(PackMissing(runtime.clock.now()))
    # The state stays byte for byte, for the pack that can read it.
    games.save_snapshot(transaction, snapshots.to_row(table))
    notices = Notices(runtime, transaction, table, "stalled-no-pack")
    notices.to_group(Act.END, topic=table.topic)
    in_charge = dict.fromkeys((*host_of(table), *runtime.settings.operators))
    await notices.to_users(in_charge, Act.END)
    await notices.to_users(user for user in guests_of(table) if user not in in_charge)
    await runtime.db.commit(transaction)


async def _report_back(runtime: Runtime, table: Table) -> None:
    with suppress(Denied):
        async with runtime.tables.change(table.id) as change:
            change.table.attach(PackMissing())
            notices = Notices(runtime, change.transaction, table, "stalled-pack-back")
            notices.to_group(topic=table.topic)
            await notices.to_users([*host_of(table), *guests_of(table)])
            schedule.make_up_for_delay(change)

"""How long things are kept."""

import asyncio
import logging

from tgmafia.features.retention.queries import Pruner
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.timing.pace import DAY, HOUR, MINUTE
from tgmafia.storage import StorageError

# Telegram repeats an update for a day at most.
UPDATE_DAYS = 2
MESSAGE_DAYS = 1

# In seconds. The first round leaves start-up alone, and taps go between the batches.
_FIRST_ROUND, _BETWEEN_ROUNDS, _BETWEEN_BATCHES = MINUTE, HOUR, 0.02

log = logging.getLogger(__name__)


async def keep_pruning(runtime: BaseRuntime) -> None:
    await runtime.clock.sleep(_FIRST_ROUND)
    while True:
        try:
            await prune(runtime)
        except StorageError as error:
            log.warning("Old rows stay until the next round of pruning: %s", error)
        await runtime.clock.sleep(_BETWEEN_ROUNDS)


async def prune(runtime: BaseRuntime) -> None:
    pruner = await Pruner.of(runtime.db)
    for forget_some, days in (
        (pruner.forget_updates, UPDATE_DAYS),
        (pruner.forget_messages, MESSAGE_DAYS),
        (pruner.forget_games, runtime.settings.keep_days),
    ):
        before = runtime.clock.now() - days * DAY
        while await forget_some(before):  # noqa: ASYNC110
            await asyncio.sleep(_BETWEEN_BATCHES)

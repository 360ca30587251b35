"""How long things are kept."""

import asyncio
import logging

from tgmafia.hosting.pace import DAY, HOUR, MINUTE
from tgmafia.hosting.venue import Venue
from tgmafia.storage import StorageError
from tgmafia.storage.pruning import Pruner

# Telegram repeats an update for a day at most.
UPDATE_DAYS = 2
MESSAGE_DAYS = 1

# In seconds. The first round leaves start-up alone, and taps go between the batches.
_FIRST_ROUND, _BETWEEN_ROUNDS, _BETWEEN_BATCHES = MINUTE, HOUR, 0.02

log = logging.getLogger(__name__)


async def keep_pruning(venue: Venue) -> None:
    await venue.clock.sleep(_FIRST_ROUND)
    while True:
        try:
            await prune(venue)
        except StorageError as error:
            log.warning("Old rows stay until the next round of pruning: %s", error)
        await venue.clock.sleep(_BETWEEN_ROUNDS)


async def prune(venue: Venue) -> None:
    pruner = await Pruner.of(venue.db)
    for forget_some, days in (
        (pruner.forget_updates, UPDATE_DAYS),
        (pruner.forget_messages, MESSAGE_DAYS),
        (pruner.forget_games, venue.settings.keep_days),
    ):
        before = venue.clock.now() - days * DAY
        while await forget_some(before):  # noqa: ASYNC110
            await asyncio.sleep(_BETWEEN_BATCHES)

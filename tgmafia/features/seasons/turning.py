"""Ends one season and begins the next: at an admin's word, or with the month."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime, time
from zoneinfo import ZoneInfo

from tgmafia.features.seasons import periods, queries, rules, wording
from tgmafia.features.seasons.queries import Placing, Season
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.storage import Database, StorageError, Transaction
from tgmafia.telegram.messages import Outgoing
from tgmafia.texts import Words

# Midnight falls on a quarter of an hour in every time zone, and comes first in this one.
_QUARTER, _EARLIEST_ZONE = 15 * 60, ZoneInfo("Pacific/Kiritimati")
# Equals share a place, so three places may hold many.
_MOST_CHAMPIONS = 30

log = logging.getLogger(__name__)


async def medallists(db: Database, season: Season) -> list[Placing]:
    """Its champions, were it to end now."""
    return [each for each in await queries.leaders(db, season.board, _MOST_CHAMPIONS) if each.place in rules.MEDALS]


class Seasons:
    """Each method commits what it does, together with the transaction that it is given."""

    def __init__(self, runtime: BaseRuntime) -> None:
        self._runtime = runtime
        self._lock = asyncio.Lock()
        self._next_look = 0.0

    async def present(self, group: int, language: str) -> Season:
        """The first one begins when it is first needed."""
        async with self._changing(group, language, Transaction()) as season:
            return season

    async def begin_next(self, transaction: Transaction, ending: Season) -> None:
        """`ending` has the number that the admin saw, and says where to announce it."""
        async with self._changing(ending.group, ending.language, transaction) as season:
            if season.number != ending.number:
                raise Denied("denied-season-over")
            if not await queries.leaders(self._runtime.db, season.board, 1):
                raise Denied("denied-season-empty")
            await self._turn(transaction, season, self._runtime.clock.now(), topic=ending.topic)

    async def set_monthly(self, transaction: Transaction, wanted: Season, *, is_on: bool) -> None:
        async with self._changing(wanted.group, wanted.language, transaction) as season:
            month = await self._this_month(season.group) if is_on else None
            queries.save_season(transaction, season._replace(month=month, language=wanted.language, topic=wanted.topic))

    async def keep_turning(self) -> None:
        clock = self._runtime.clock
        while True:
            now = clock.now()
            try:
                latest = periods.month_number(periods.day_at(now, _EARLIEST_ZONE))
                for group in await queries.turning_before(self._runtime.db, latest):
                    await self.present(group, self._runtime.settings.language)
            except StorageError as error:
                log.warning("Seasons will turn at the next try: %s", error)
            self._next_look = (now // _QUARTER + 1) * _QUARTER
            await clock.sleep(self._next_look - clock.now())

    def is_idle(self) -> bool:
        return self._runtime.clock.now() < self._next_look

    @asynccontextmanager
    async def _changing(self, group: int, language: str, transaction: Transaction) -> AsyncIterator[Season]:
        """Whoever comes first after the month's end turns the season, so that no game is counted in the wrong one."""
        db = self._runtime.db
        async with self._lock:
            season, upkeep = await queries.season_of(db, group), Transaction()
            if season is None:
                season = Season(group, 1, self._runtime.clock.now(), None, language, None)
                queries.save_season(upkeep, season)
            elif season.month is not None and season.month < (month := await self._this_month(group)):
                zone = await periods.zone_of(self._runtime, group)
                end = datetime.combine(periods.first_day_of(season.month + 1), time(), zone).timestamp()
                season = await self._turn(upkeep, season._replace(month=month), end, topic=season.topic)
            await db.commit(upkeep)
            yield season
            await db.commit(transaction)

    async def _turn(self, transaction: Transaction, season: Season, ended_at: float, *, topic: int | None) -> Season:
        """A season in which nobody scored is not announced, and passes its number on."""
        runtime = self._runtime
        champions = await medallists(runtime.db, season)
        if champions:
            queries.close_season(transaction, season, ended_at, champions)
            words = Words((await runtime.groups.settings(season.group)).language or season.language)
            news = Outgoing(wording.season_over(words, season.number, champions), topic=topic, silent=True)
            runtime.outbox.post(transaction, "", to_chat(season.group), news, rank=Rank.UPDATE)
        following = season._replace(number=season.number + bool(champions), began_at=ended_at)
        queries.save_season(transaction, following)
        return following

    async def _this_month(self, group: int) -> int:
        zone = await periods.zone_of(self._runtime, group)
        return periods.month_number(periods.day_at(self._runtime.clock.now(), zone))

"""Takes each plan's steps as they fall due. The times are in the database, so a restart loses none."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import inf

from msgspec.structs import replace

from tgmafia.features.schedule import plans, queries
from tgmafia.features.schedule.items import Fate, Mail, PlannedLobbyMessage
from tgmafia.features.schedule.plans import Plan, Step
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import calls, lobby, opening, reserving
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.table import Occupant, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.tables.registry import Tables
from tgmafia.hosting.timing.pace import MINUTE
from tgmafia.storage import Transaction

# In seconds.
_TRY_AGAIN = 20

MakeTable = Callable[[opening.Place, str, Occupant | None], Awaitable[Table]]
"""A table with the rules of this name."""

log = logging.getLogger(__name__)


class Planner:
    """A plan is changed only under its group's lock."""

    def __init__(self, tables: Tables, make_table: MakeTable) -> None:
        self._tables, self._runtime, self._make_table = tables, tables.runtime, make_table
        self._due_at, self._is_working = -inf, False
        self._wake = asyncio.Event()
        self._with_new_settings: set[int] = set()

    def is_idle(self) -> bool:
        return not self._is_working and self._due_at > self._runtime.clock.now()

    async def prepare(self) -> None:
        # The bot may have stopped between a group's new time zone and its plans' move.
        self._with_new_settings |= await queries.groups(self._runtime.db)
        self._runtime.groups.on_new_settings = self._note_settings

    async def run(self) -> None:
        clock = self._runtime.clock
        clock.watch(self._wake.set)
        try:
            while True:
                self._wake.clear()
                await self._runtime.online.wait()
                if not self.is_idle():
                    await self._work()
                with suppress(TimeoutError):
                    # The machine may sleep, or have its clock set.
                    async with asyncio.timeout(min(self._due_at - clock.now(), MINUTE)):
                        await self._wake.wait()
        finally:
            clock.unwatch(self._wake.set)

    def save(self, transaction: Transaction, plan: Plan) -> None:
        queries.save(transaction, plan)
        transaction.after_commit(lambda: self._wake_at(plan.due_at))

    async def close(self, transaction: Transaction, plan: Plan, fate: Fate, *, for_good: bool = False) -> None:
        """The coming game is dealt with. A weekly plan goes on to the next."""
        mail, goes_on = Mail(self._runtime, transaction, plan), plan.is_weekly and not for_good
        guests = [] if fate in (Fate.OPENED, Fate.MISSED) else await self.reachable_guests(plan)
        group = [plan.group] if goes_on and fate is not Fate.OPENED else []
        await mail.tell([*guests, *group], fate, ends_card=not goes_on)
        if goes_on:
            queries.clear_guests(transaction, plan)
            self.save(transaction, plans.next_week(plan, self._runtime.clock.now()))
            mail.show_card()
        else:
            queries.delete(transaction, plan)

    async def reachable_guests(self, plan: Plan) -> list[int]:
        guests = await queries.guests(self._runtime.db, plan)
        return [user for user in guests if (await self._runtime.people.profile(user)).reachable]

    def _note_settings(self, group: int) -> None:
        self._with_new_settings.add(group)
        self._wake_at(-inf)

    def _wake_at(self, moment: float) -> None:
        self._due_at = min(self._due_at, moment)
        self._wake.set()

    async def _work(self) -> None:
        db, now = self._runtime.db, self._runtime.clock.now()
        self._due_at, self._is_working = inf, True
        groups, self._with_new_settings = self._with_new_settings, set()
        for group in {*groups, *(plan.group for plan in await queries.due(db, now))}:
            try:
                async with self._runtime.groups.lock(group):
                    await self._follow_zone(group)
                    await self._take_steps(group)
            except Exception as error:
                # One group's plan must stop neither the bot nor the others' games.
                log.error("A planned game of group %s waits after a %s", group, type(error).__name__)
                log.debug("The fault", exc_info=error)
                self._with_new_settings.add(group)
        first = await queries.first_due_at(db, after=now) or inf
        self._due_at = min(self._due_at, first, now + _TRY_AGAIN if self._with_new_settings else inf)
        self._is_working = False

    async def _follow_zone(self, group: int) -> None:
        runtime, transaction = self._runtime, Transaction()
        zone = (await runtime.groups.settings(group)).time_zone
        for plan in await queries.of_group(runtime.db, group):
            if plan.zone != zone and not plan.has_own_zone and plan.step is not Step.WAIT:
                await self.move(transaction, plan, plans.in_zone(plan, zone, runtime.clock.now()))
        await runtime.db.commit(transaction)

    async def move(self, transaction: Transaction, old: Plan, new: Plan) -> None:
        self.save(transaction, new)
        mail = Mail(self._runtime, transaction, new)
        mail.show_card()
        if new.starts_at != old.starts_at:
            await mail.tell(await self.reachable_guests(new), Fate.MOVED)

    async def _take_steps(self, group: int) -> None:
        for plan in await queries.of_group(self._runtime.db, group):
            now, transaction = self._runtime.clock.now(), Transaction()
            if plan.due_at > now:
                continue
            if now >= plan.starts_at:
                await self._begin(transaction, plan, now - plan.starts_at)
            elif now >= plan.starts_at - plans.REMINDER_LEAD:
                await self._remind(transaction, plan)
            else:
                Mail(self._runtime, transaction, plan).show_card(fresh=True)
                self.save(transaction, plans.with_first_step(plan, now))
            await self._runtime.db.commit(transaction)

    async def _remind(self, transaction: Transaction, plan: Plan) -> None:
        Mail(self._runtime, transaction, plan).remind(await self.reachable_guests(plan))
        self.save(transaction, replace(plan, step=Step.OPEN, due_at=plan.starts_at))

    async def _begin(self, transaction: Transaction, plan: Plan, lateness: float) -> None:
        is_waiting = plan.step is Step.WAIT
        if lateness > (plans.LONGEST_WAIT if is_waiting else plans.LATEST):
            await self.close(transaction, plan, Fate.BLOCKED if is_waiting else Fate.MISSED)
            return
        try:
            await self._open(transaction, plan)
        except Denied:
            if not is_waiting:
                await Mail(self._runtime, transaction, plan).tell([plan.group], Fate.WAITS)
            self.save(transaction, replace(plan, step=Step.WAIT, due_at=self._runtime.clock.now() + _TRY_AGAIN))

    async def _open(self, transaction: Transaction, plan: Plan) -> None:
        """A lobby that is already open there serves as well."""
        here = self._tables.at(plan.group, plan.topic)
        if here and here.in_lobby and not reserving.is_reserved(here):
            async with self._tables.change(here.id, transaction, turn=0) as change:
                await self._call_guests(change, plan)
            return
        place = opening.Place(plan.group, plan.topic, plan.title, plan.language)
        host = Occupant(plan.host_id, plan.host_name) if plan.host_id else None
        async with self._tables.create(await self._make_table(place, plan.rules, host), transaction) as change:
            lobby.open_lobby(change)
            await self._call_guests(change, plan)

    async def _call_guests(self, change: Change, plan: Plan) -> None:
        for user in await self.reachable_guests(plan):
            if not change.table.seat_of(user):
                calls.call(change, user, PlannedLobbyMessage(), Rank.UPDATE)
        await self.close(change.transaction, plan, Fate.OPENED)

"""Seeded storms of moves, repeats, crashes, departures and stops in two topics, with the books audited throughout."""

import asyncio
import random
from collections import Counter
from contextlib import suppress
from functools import partial

import pytest

from rulepacks.cattani import PACK
from tests.features.money.books import assert_books_balance
from tgmafia.clock import Clock
from tgmafia.engine import POINTS, Give, Number, Refusal, forms
from tgmafia.features.money import in_game, wallets
from tgmafia.features.substitutes import offers
from tgmafia.hosting.chats.groups import GroupSettings, Pace
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import lobby
from tgmafia.hosting.play import dealing, orders, phases, seats
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.registry import Tables
from tgmafia.settings import Settings
from tgmafia.storage import Database, StorageError, Transaction

GROUP, USERS = -1, range(1, 17)
CAST = ("mafioso", "inspector", "hacker", "hitman", "thief", "citizen")


class Storm:
    def __init__(self, db, seed):
        self.dice = random.Random(seed)
        self.runtime = BaseRuntime(
            settings=Settings(),
            clock=Clock(),
            db=db,
            packs={PACK.id: PACK},
            entropy=lambda: self.dice.randbytes(16).hex(),
        )
        self.runtime.bring_wallets = partial(in_game.bring_wallets, self.runtime)
        self.minted = 0
        """What the rules created, less what they destroyed, by the engine's word and not the ledger's."""
        self.seen = set()

    async def restart(self):
        self.tables = Tables(self.runtime)
        self.tables.observers += [offers.close_offers, in_game.record_transfers, self._watch]
        await self.tables.load()

    async def blow(self):
        """One event, often twice at once, and a visit to the bank or the shop at the same moment."""
        topic = self.dice.choice((1, 2))
        table = self.tables.at(GROUP, topic)
        if table is None:
            events = [self._open(topic)]
        else:
            event = self._gather if table.in_lobby else self._choose_event(table)
            events = [self._change(table, event) for _ in range(self.dice.choice((1, 2)))]
        events.insert(self.dice.randrange(2), self._run_errand())
        for outcome in await asyncio.gather(*events, return_exceptions=True):
            assert outcome is None or isinstance(outcome, Denied | Refusal | StorageError), outcome
        assert not any(table.paused for table in self.tables)

    async def audit(self):
        db = self.runtime.db
        held = Counter({(u, p, a): n for u, _, p, a, n in await db.read("SELECT * FROM holdings WHERE user")})
        ((accounts,),) = await db.read("SELECT count(*) FROM accounts")
        running = {f"game:{table.id}": table for table in self.tables if table.is_running}
        staked = sum(each.amount for table in running.values() for each in table.state.memory.contracts)
        assert sum(n for key, n in held.items() if key[2] == POINTS) + staked == 100 * accounts + self.minted
        assert {pocket for _, pocket, _ in held} <= {"wallet", "bank", *running}
        for pocket, table in running.items():
            for seat, user in table.humans.items():
                player = table.state.player(seat)
                assert held[user, pocket, POINTS] == player.wallet
                assert Counter({item: held[user, pocket, item] for item in PACK.shop}) == Counter(player.items)

    async def _watch(self, change):
        transfers = [transfer for _, done in change.steps for transfer in done.transfers]
        if transfers and self.dice.random() < 0.1:
            self.seen.add("crash")
            raise StorageError
        self.seen |= {change.table.ending, *(transfer.reason.partition("#")[0] for transfer in transfers)}
        made = sum(
            each.amount for each in transfers if each.asset == POINTS and each.reason in ("earnings", "purchase")
        )
        change.transaction.after_commit(lambda: self._mint(made))

    def _mint(self, amount):
        self.minted += amount

    async def _open(self, topic):
        table = Table(
            id=self.runtime.new_game_id(),
            group=GROUP,
            topic=topic,
            title="",
            language="en",
            settings=GroupSettings(),
            pack=PACK.id,
            pace=Pace.SLOW,
            host=None,
            cast=CAST,
        )
        async with self.tables.create(table, Transaction()) as change:
            self._fill(change)

    def _fill(self, change):
        for user in self.dice.sample(USERS, len(USERS)):
            with suppress(Denied):
                lobby.join(change, user, f"P{user}", self.tables.of_user(user))

    async def _gather(self, change):
        if len(change.table.occupants) < len(CAST):
            self._fill(change)
            return
        await dealing.begin(change)
        for seat in change.game.seats[self.dice.random() < 0.25 :]:
            orders.give(change, Give(seat, "confirm"))

    def _choose_event(self, table):
        seat, user = self.dice.choice(table.state.seats), self.dice.choice(USERS)

        def hand_over(change):
            offers.offer(change, seat)
            offers.step_in(change, seat, user, f"P{user}", self.tables.of_user(user))
            self.seen.add("substitute")

        def move(change):
            for each in change.game.seats:
                with suppress(Refusal):
                    self._move(change, each)

        events = {move: 10, phases.close_phase: 6, hand_over: 3, phases.stop: 0.5}
        events[lambda change: seats.remove(change, seat, "notice-left")] = 0.7
        return self.dice.choices(list(events), list(events.values()))[0]

    def _move(self, change, seat):
        if offered := forms(PACK, change.game, seat):
            form, args = self.dice.choice(offered), ()
            while field := form.field(args):
                args += (
                    Number(self.dice.choice(field.numbers[:20])) if field.numbers else self.dice.choice(field.choices),
                )
            orders.give(change, Give(seat, form.action.id, args))

    async def _change(self, table, event):
        async with self.tables.change(table.id, turn=table.turn) as change:
            if waiting := event(change):
                await waiting

    async def _run_errand(self):
        """As in the bot, a player's own requests never overlap: this one is not being seated meanwhile."""
        waiting = [user for table in self.tables if table.in_lobby for user in table.humans.values()]
        if not waiting:
            return
        transaction, item = Transaction(), self.dice.choice([*PACK.shop, None, None])
        async with wallets.between_games(self.tables, transaction, GROUP, self.dice.choice(waiting)) as account:
            if item:
                account.buy(item, PACK.shop[item])
                transaction.after_commit(lambda: self._mint(-PACK.shop[item]))
            else:
                account.deposit(self.dice.randint(-40, 40))
            self.seen.add("shop" if item else "bank")
        await self.runtime.db.commit(transaction)


@pytest.mark.parametrize("seed", range(2))
async def test_no_point_is_created_lost_or_spent_twice(tmp_path, seed):
    async with Database.open(tmp_path / "bot.db") as db:
        storm = Storm(db, seed)
        for number in range(300):
            if number % 40 == 0:
                await storm.restart()
            await storm.blow()
            await storm.audit()
        await assert_books_balance(db)
    assert storm.seen >= {"contract", "refund", "fee", "theft", "earnings", "crash", "substitute", "stopped", "bank"}

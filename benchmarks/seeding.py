"""Puts games of `classic` straight into the database with the bot's own code, and their messages into the server."""

import asyncio
import random
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import msgspec
from aiogram import Bot

from benchmarks.rig import Rig
from tgmafia.app import FEATURES, plug_in
from tgmafia.engine import Give, Refusal, ballot_choices
from tgmafia.hosting.chats.groups import GroupSettings, Pace
from tgmafia.hosting.chats.people import Profile
from tgmafia.hosting.lobby import lobby
from tgmafia.hosting.play import dealing, orders, phases
from tgmafia.hosting.table import Occupant, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.tags import tag_of
from tgmafia.packs import installed_packs
from tgmafia.sandbox.botapi import BotApiServer, Chat, Person
from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.methods.messages import send_message
from tgmafia.sandbox.launch import UNLIMITED
from tgmafia.settings import Settings
from tgmafia.storage import Database, Transaction, outbox
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.addresses import resolve
from tgmafia.telegram.sending.allowances import Priority
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.sending.permits import Permits

PACK = "classic"
ROUND = ("night", "discussion", "vote", "trial")


@dataclass
class Party:
    group: Chat
    people: list[Person]


def gather(server: BotApiServer, size: int = 10) -> Party:
    people = [server.add_person(f"Player {number}") for number in range(1, size + 1)]
    return Party(people[0].create_group("Friday", people[1:]), people)


@asynccontextmanager
async def open_seeder(rig: Rig) -> AsyncIterator["Seeder"]:
    async with Database.open(rig.database) as db:
        yield Seeder(rig.server, db)
    rig.server.updates.drop_pending()


class Seeder:
    def __init__(self, server: BotApiServer, db: Database) -> None:
        self._server = server
        self._runtime = Runtime(
            settings=Settings.model_validate(UNLIMITED),
            clock=server.clock,
            db=db,
            packs=installed_packs(),
            bot=Bot(server.token),
            username=server.bot.username or "",
        )
        self._tables, self._features = self._runtime.tables, plug_in(self._runtime, FEATURES)

    async def live_games(self, count: int, *, calm_for: float) -> list[Party]:
        """Spread evenly over a round. Once a bot starts, no phase closes for `calm_for` seconds, and then they
        close as often as they do in real play."""
        parties, dice = [gather(self._server) for _ in range(count)], random.Random(0)
        lengths = [self._runtime.packs[PACK].phase(phase).seconds for phase in ROUND]
        stages = [0, 2, *dice.choices(range(len(ROUND)), lengths, k=count)]
        await asyncio.gather(
            *(
                self._play(party, stage, {ROUND[stage]: round(calm_for + dice.uniform(0, lengths[stage]))})
                for party, stage in zip(parties, stages, strict=False)
            )
        )
        await self._deliver()
        return parties

    async def finished_game(self, party: Party) -> None:
        await self._play(party, 1000, {})
        await self._deliver()

    async def _play(self, party: Party, closes: int, seconds: dict[str, int]) -> None:
        runtime, transaction, settings = self._runtime, Transaction(), GroupSettings(phase_seconds={PACK: seconds})
        runtime.groups.save(transaction, party.group.id, settings)
        table = Table(
            id=runtime.new_game_id(),
            group=party.group.id,
            title=party.group.title,
            language="en",
            settings=settings,
            pack=PACK,
            pace=Pace.LIVE,
            host=Occupant(party.people[0].id, party.people[0].name),
        )
        async with self._tables.create(table, transaction) as change:
            for person in party.people:
                party.group.bot_has_posted = person.private.started = True
                self._server.world.known_to_bot.add(person)
                runtime.people.save(transaction, person.id, Profile(app_language="en", reachable=True))
                lobby.join(change, person.id, person.name, ())
        async with self._tables.change(table.id) as change:
            await dealing.begin(change)
        while closes and self._tables.get(table.id):
            async with self._tables.change(table.id) as change:
                _vote_alike(change)
                phases.close_phase(change)
            closes -= 1

    async def _deliver(self) -> None:
        """Empty the outbox. Only the messages that the bot may yet edit are shown."""
        transaction = Transaction()
        for row in await outbox.pending(self._runtime.db):
            table = self._tables.get(row.game)
            if table and row.merge_key in ("status", f"phase:{table.turn}", f"panel:{table.turn}"):
                await self._show(row, table, transaction)
            outbox.settle(transaction, row)
        await self._runtime.db.commit(transaction)

    async def _show(self, row: outbox.OutboxRow, table: Table, transaction: Transaction) -> None:
        views = (entry for feature in self._features for entry in feature.views.items())
        kind, view = next(entry for entry in views if tag_of(entry[0]) == row.kind)
        address = await resolve(self._runtime, table, row.recipient)
        assert address is not None
        assert address.chat_id is not None
        context = RenderContext(
            self._runtime,
            row,
            address,
            table,
            [],
            transaction,
            Permits(self._runtime.scheduler, address.chat_id, Priority.ESSENTIAL),
        )
        if message := await view(context, msgspec.json.decode(row.body, type=kind)):
            parameters: dict[str, object] = {"chat_id": address.chat_id, "text": message.text, "parse_mode": "HTML"}
            if message.keyboard:
                parameters["reply_markup"] = {"inline_keyboard": msgspec.to_builtins(message.keyboard)}
            sent = send_message(self._server.world, Call("sendMessage", parameters, 0))
            page = outbox.SentPage(address.chat_id, sent["message_id"], "", message.pinned)
            outbox.save_pages(transaction, row.key, [page])


def _vote_alike(change: Change) -> None:
    for action, args in ballot_choices(change.pack, change.game)[:1]:
        for seat in change.game.seats_of():
            with suppress(Refusal):
                orders.give(change, Give(seat, action.id, args))

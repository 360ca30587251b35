"""Puts games of `classic` straight into the database with the bot's own code, and their messages into the server."""

import asyncio
import random
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import msgspec
from aiogram import Bot

from benchmarks.rig import Rig
from tgmafia.engine import Give, Refusal, ballot_choices
from tgmafia.hosting import dealing, lobby, orders, phases
from tgmafia.hosting.change import Change
from tgmafia.hosting.groups import GroupSettings, Pace
from tgmafia.hosting.people import Profile
from tgmafia.hosting.posts import kind_of
from tgmafia.hosting.table import Occupant, Table
from tgmafia.hosting.tables import Tables
from tgmafia.hosting.venue import Venue
from tgmafia.packs import installed_packs
from tgmafia.sandbox.botapi import BotApiServer, Chat, Person
from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.methods.messages import send_message
from tgmafia.sandbox.launch import UNLIMITED
from tgmafia.settings import Settings
from tgmafia.storage import Database, Work, outbox
from tgmafia.telegram.features import FEATURES
from tgmafia.telegram.sending.addresses import resolve
from tgmafia.telegram.sending.limiter import Limiter
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.services import Services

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
        settings = Settings.model_validate(UNLIMITED)
        self._server, self._venue = server, Venue(settings, server.clock, db, installed_packs())
        self._tables = Tables(self._venue)
        bot, limiter = Bot(server.token), Limiter(settings, server.clock)
        self._services = Services(self._venue, self._tables, bot, server.bot.username or "", limiter)
        self._services.features += (build(self._services) for build in FEATURES)
        self._tables.observers += (each for feature in self._services.features for each in feature.observers)

    async def live_games(self, count: int, *, calm_for: float) -> list[Party]:
        """Spread evenly over a round. Once a bot starts, no phase closes for `calm_for` seconds, and then they
        close as often as they do in real play."""
        parties, dice = [gather(self._server) for _ in range(count)], random.Random(0)
        lengths = [self._venue.packs[PACK].phase(phase).seconds for phase in ROUND]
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
        venue, work, settings = self._venue, Work(), GroupSettings(phase_seconds={PACK: seconds})
        venue.groups.save(work, party.group.id, settings)
        table = Table(
            id=venue.new_game_id(),
            group=party.group.id,
            title=party.group.title,
            language="en",
            settings=settings,
            pack=PACK,
            pace=Pace.LIVE,
            host=Occupant(party.people[0].id, party.people[0].name),
        )
        async with self._tables.create(table, work) as change:
            for person in party.people:
                party.group.bot_has_posted = person.private.started = True
                self._server.world.known_to_bot.add(person)
                venue.people.save(work, person.id, Profile(app_language="en", reachable=True))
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
        work = Work()
        for letter in await outbox.pending(self._venue.db):
            table = self._tables.get(letter.game)
            if table and letter.slot in ("status", f"phase:{table.turn}", f"panel:{table.turn}"):
                await self._show(letter, table, work)
            outbox.settle(work, letter)
        await self._venue.db.commit(work)

    async def _show(self, letter: outbox.Letter, table: Table, work: Work) -> None:
        views = (entry for feature in self._services.features for entry in feature.views.items())
        kind, view = next(entry for entry in views if kind_of(entry[0]) == letter.kind)
        address = await resolve(self._services, table, letter.recipient)
        assert address is not None
        assert address.chat_id is not None
        parcel = Parcel(self._services, letter, address, table, [], work)
        if message := await view(parcel, msgspec.json.decode(letter.post, type=kind)):
            parameters: dict[str, object] = {"chat_id": address.chat_id, "text": message.text, "parse_mode": "HTML"}
            if message.keyboard:
                parameters["reply_markup"] = {"inline_keyboard": msgspec.to_builtins(message.keyboard)}
            sent = send_message(self._server.world, Call("sendMessage", parameters, 0))
            page = outbox.SentPage(address.chat_id, sent["message_id"], "", message.pinned)
            outbox.save_pages(work, letter.key, [page])


def _vote_alike(change: Change) -> None:
    for action, args in ballot_choices(change.pack, change.game)[:1]:
        for seat in change.game.seats_of():
            with suppress(Refusal):
                orders.give(change, Give(seat, action.id, args))

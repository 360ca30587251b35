"""People who play `classic` by the buttons that they see, each at a time of his own."""

import asyncio
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from benchmarks.evening.simulation import Evening
from tgmafia.features.game.buttons import BallotTap, PanelAct, PanelTap
from tgmafia.hosting.table import Table
from tgmafia.sandbox.botapi import Chat, Message, Person
from tgmafia.sandbox.botapi.taps import Tap

LOBBY_SECONDS = 60
_READING = 4
_AGREE, _SKIP, _TALK_AT_NIGHT = 0.8, 0.25, 0.05
_COMMANDS = ("/players", "/help", "/rules", "/stats", "/top")
_TARGET = re.compile(r"\d+\. ")

T = TypeVar("T")


class Vote(NamedTuple):
    voter: Person
    ballot: Message
    text_before: str
    tap: Tap


class Party:
    """A group with one game, and what its people did there."""

    def __init__(self, evening: Evening, players: int = 10, onlookers: int = 0) -> None:
        self._evening, self._dice = evening, evening.dice
        self.members = [evening.server.add_person(f"Player{number:02}") for number in range(players + onlookers)]
        self.players, self.host = self.members[:players], self.members[0]
        self.group = self.host.create_group("Friday", self.members[1:])
        self.was_declined = False
        self.begun_at: float | None = None
        self.joins: list[tuple[Person, float]] = []
        self.votes: list[Vote] = []

    @property
    def table(self) -> Table | None:
        return self._evening.app.runtime.tables.at(self.group.id, None)

    async def play(self, after: float = 0) -> None:
        await asyncio.sleep(after)
        if await self.gather():
            await self._play_on()

    async def gather(self, pace: str | None = None) -> bool:
        """The host opens a lobby, and begins a minute later if all have joined by then."""
        opened_at, seen = self._evening.now, len(self.group.messages)
        self.host.say(self.group, "/newgame classic")
        await _until(lambda: self.group.messages[seen + 1 :] and (not self.table or self._lobby()))
        if not (lobby := self._lobby()):
            self.was_declined = True
            return False
        if pace:
            self.host.press(lobby, pace)
        await asyncio.gather(*(self._join(person, lobby) for person in self.players))
        await asyncio.sleep(max(opened_at + LOBBY_SECONDS - self._evening.now, 2))
        self.begun_at = self._evening.now
        self.host.say(self.group, "/begin")
        await _until(lambda: self.table and self.table.is_running)
        return True

    async def send_commands(self, a_minute: float) -> None:
        while True:
            await asyncio.sleep(self._dice.expovariate(a_minute / 60))
            if able := [person for person in self.members if not person.silence(self.group)]:
                self._dice.choice(able).say(self.group, self._dice.choice(_COMMANDS))

    def _lobby(self) -> Message | None:
        return self.host.find(self.group, button="Join")

    async def _join(self, person: Person, lobby: Message) -> None:
        await asyncio.sleep(self._dice.triangular(2, LOBBY_SECONDS - 5, 10))
        self.joins.append((person, self._evening.now))
        person.follow(lobby, "Join")

    async def _play_on(self) -> None:
        turn = None
        while table := self.table:
            if table.turn != turn:
                turn, living = table.turn, {table.humans[player.seat] for player in table.state.living}
                phase = table.pack_in(self._evening.app.runtime.packs).phase(table.state.phase)
                for person in self.players:
                    if person.id in living:
                        self._evening.start(self._move(person, turn, phase.seconds, at_night=phase.secret))
            await asyncio.sleep(1)

    async def _move(self, person: Person, turn: int, seconds: int, *, at_night: bool) -> None:
        """Most are early, and some leave it to the last seconds."""
        await asyncio.sleep(self._dice.triangular(_READING, seconds, seconds / 5))
        if at_night and self._dice.random() < _TALK_AT_NIGHT and not person.silence(self.group):
            person.say(self.group, "Good night")
        if found := _buttons(self.group, BallotTap, turn):
            self._vote(person, *found)
        elif at_night:
            await self._pick(person, turn)

    def _vote(self, person: Person, ballot: Message, choices: Sequence[tuple[str, str]]) -> None:
        """They mostly agree, so that a round has both of its ballots."""
        _, data = choices[0] if self._dice.random() < _AGREE else self._dice.choice(choices[:-1] or choices)
        self.votes.append(Vote(person, ballot, ballot.text, person.forge(ballot, data)))

    async def _pick(self, person: Person, turn: int) -> None:
        """Someone with several moves picks one, and then its target."""
        for _ in range(3):
            if not (found := _buttons(person.private, PanelTap, turn)):
                return
            panel, choices = found
            if targets := [data for label, data in choices if _TARGET.search(label)]:
                person.forge(panel, self._dice.choice(targets))
                return
            _, first = choices[0]
            if len(choices) == 1 or PanelTap.unpack(first).act is not PanelAct.BEGIN:
                if self._dice.random() < _SKIP:
                    person.forge(panel, first)
                return
            person.forge(panel, first)
            await asyncio.sleep(_READING)


async def strangers(evening: Evening, count: int, within: float) -> None:
    for number in range(count):
        evening.server.add_person(f"Stranger {number}").start_bot()
        await asyncio.sleep(within / count)


def _buttons(chat: Chat, kind: type[BallotTap | PanelTap], turn: int) -> tuple[Message, list[tuple[str, str]]] | None:
    """The latest message with buttons of this kind if it is of this turn, with their labels and data."""
    for message in reversed(chat.history.values()):
        labelled = ((button.text, button.callback_data or "") for button in message.buttons)
        if choices := [(label, data) for label, data in labelled if data.startswith(f"{kind.__prefix__}:")]:
            return (message, choices) if kind.unpack(choices[0][1]).turn == turn else None
    return None


async def _until(condition: Callable[[], T | None]) -> T:
    async with asyncio.timeout(600):
        while not (value := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.5)
    return value

"""People who play `classic` as people do, by what they see: each moves once in a phase, at a time of his own."""

import random
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from benchmarks.seeding import PACK, Party
from benchmarks.tapping import latest, moves_on
from tgmafia.features.game.buttons import BallotTap, PanelAct, PanelTap
from tgmafia.packs import installed_packs
from tgmafia.sandbox.botapi import BotApiServer, Call, Message, Person
from tgmafia.texts import Words

Wait = Callable[[], Awaitable[None]]
"""Lets one second of the game's time pass."""

# Seconds before anyone presses a button. By then a phase's own messages are all out.
_READING = 4
_LONGEST_ROUND = 3000


class Round(NamedTuple):
    """The messages and edits from one nightfall to the next."""

    group: int
    private: int
    tallies: list[int]
    """The running tallies that each ballot showed, before its final one."""


class Evening:
    def __init__(
        self, server: BotApiServer, party: Party, wait: Wait, seed: int = 0, *, skipping: bool = False
    ) -> None:
        """With `skipping`, those who have no move at night press Skip, which nothing asks them to."""
        self._skipping = skipping
        self._server, self._party, self._wait, self._dice = server, party, wait, random.Random(seed)
        self._pack = installed_packs()[PACK]
        self._seen: set[Message] = set()
        self._plans: list[tuple[float, Person, Message]] = []
        self._second = 0

    async def play_round(self) -> Round:
        """The first round of a game that has just begun. It costs most, since everyone is alive."""
        calls, marks = self._server.calls, []
        for night in (1, 2):
            title = Words("en", self._pack).plain("phase-night", round=night)
            while not self._party.people[0].find(self._party.group, title, button=""):
                await self._pass_second()
            for _ in range(_READING):
                await self._pass_second()
            marks.append(len(calls))
        return self._count(calls[marks[0] : marks[1]])

    async def _pass_second(self) -> None:
        if self._second > _LONGEST_ROUND:
            raise TimeoutError("the game does not go on")
        self._look()
        self._move()
        await self._wait()
        self._second += 1

    def _look(self) -> None:
        for person in self._party.people:
            if (panel := latest(person.private)) and panel not in self._seen and moves_on(panel):
                self._seen.add(panel)
                if self._skipping or len(moves_on(panel)) > 1:
                    self._plan(person, panel, self._pack.phase("night").seconds)
        if (ballot := latest(self._party.group)) and ballot not in self._seen and (moves := moves_on(ballot)):
            self._seen.add(ballot)
            action = next(each for each in self._pack.actions if each.id == BallotTap.unpack(moves[0]).action)
            for person in self._party.people:
                self._plan(person, ballot, self._pack.phase(action.phases[0]).seconds)

    def _plan(self, person: Person, message: Message, length: int) -> None:
        """Most are early, and some leave it to the last seconds."""
        self._plans.append((self._second + self._dice.triangular(_READING, length, length / 5), person, message))

    def _move(self) -> None:
        due = [plan for plan in self._plans if plan[0] <= self._second]
        self._plans = [plan for plan in self._plans if plan[0] > self._second]
        for _, person, message in due:
            if moves := moves_on(message):
                person.forge(message, self._choose(person, message, moves))

    def _choose(self, person: Person, message: Message, moves: Sequence[str]) -> str:
        if not message.chat.is_private:
            # They mostly agree, so that a round has both of its ballots.
            return moves[0] if self._dice.random() < 0.8 else self._dice.choice(moves[:-1])
        acts = {data: PanelTap.unpack(data).act for data in moves}
        if targets := [data for data, act in acts.items() if act is PanelAct.CHOOSE]:
            return self._dice.choice(targets)
        if acts[moves[0]] is PanelAct.BEGIN and len(moves) > 1:
            # He picks one of his moves now, and its target in a moment.
            self._plans.append((self._second + 4, person, message))
        return moves[0]

    def _count(self, calls: Sequence[Call]) -> Round:
        written = [call for call in calls if call.ok and call.method in ("sendMessage", "editMessageText")]
        public = [call for call in written if call.chat_id == self._party.group.id]
        private = [call for call in written if any(call.chat_id == person.id for person in self._party.people)]
        # A ballot is sent once, and each further call that leaves its buttons in place is a running tally.
        ballots = Counter(call.result["message_id"] for call in public if _is_ballot(call))
        return Round(len(public), len(private), [shown - 1 for shown in ballots.values()])


def _is_ballot(call: Call) -> bool:
    rows = call.params.get("reply_markup", {}).get("inline_keyboard", ())
    return any(row[0].get("callback_data", "").startswith(f"{BallotTap.__prefix__}:") for row in rows)

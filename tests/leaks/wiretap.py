"""Plays an engine's inputs on the bot's buttons, and notes all that each observer receives."""

import asyncio
import time
from collections import defaultdict
from hashlib import sha256

from tgmafia.clock import Clock
from tgmafia.engine import ClosePhase, Text, form_for
from tgmafia.features.game.buttons import BallotTap, PanelAct, PanelTap
from tgmafia.hosting.table import Stage
from tgmafia.telegram.keyboards import pack_value
from tgmafia.testing.observers import GROUP

WRITING = ("sendMessage", "editMessageText", "editMessageReplyMarkup", "deleteMessage")
UPLOADS = ("sendPhoto", "sendDocument")
# Long enough for every merged edit to go out. It is the same in every game, so that twins keep the same time.
PAUSE = 6


class StillClock(Clock):
    """Moves only when it is moved, so twins must agree on every deadline to the second."""

    def __init__(self):
        self._now, self._listeners = 1_800_000_000.0, []

    def now(self):
        return self._now

    @property
    def offset(self):
        return self._now - time.time()

    def advance(self, seconds):
        self._now += max(seconds, 0)
        for listener in tuple(self._listeners):
            listener()


class Wiretap:
    def __init__(self, club, pack):
        self.club, self.pack = club, pack
        self.people = {seat: club.person_in(seat) for seat in club.game.seats}
        self.received = defaultdict(dict)
        """By observer, and then by the place of the beat up to which he had received it."""
        self._answers = defaultdict(list)
        self._calls_read = 0

    async def play(self, beats):
        await self._note(0)
        for place, beat in enumerate(beats[1:], 1):
            before = beats[place - 1].step.game
            if isinstance(beat.given, ClosePhase):
                if not self.pack.is_settled(before):
                    await self._look_things_up(before)
                    await self._note(place - 1)
                    await self.club.skip()
                await self._note(place)
                assert self.club.game == beat.step.game
            elif beat.given:
                await self._give(before, beat.given)

    async def _give(self, game, order):
        table, person = self.club.table, self.people[order.seat]
        where = {"game": table.id, "turn": game.turn, "action": order.action}
        if form_for(self.pack, game, order.seat, order.action).action.on_ballot:
            value = pack_value(order.args[0]) if order.args else ""
            await self._tap(order.seat, self.club.group, BallotTap(**where, value=value))
            return

        async def tap(act, **more):
            await self._tap(order.seat, person.private, PanelTap(**where, seat=order.seat, act=act, **more))

        if not order.args or isinstance(order.args[0], Text):
            await tap(PanelAct.BEGIN)
        for position, arg in enumerate(order.args):
            if isinstance(arg, Text):
                await self.club.whisper(person, arg.value)
            else:
                await tap(PanelAct.CHOOSE, position=position, value=pack_value(arg))
        if draft := self.club.table.unfinished_order(person.id):
            if draft.stage is not Stage.CONFIRMING:
                await tap(PanelAct.FINISH, position=len(order.args))
            await tap(PanelAct.CONFIRM, position=len(order.args))

    async def _tap(self, seat, chat, data):
        answer = await self.people[seat].forge(self.club.messages(chat)[-1], data.pack())
        self._answers[seat].append((data.pack(), answer))
        await self.club.settle()

    async def _look_things_up(self, game):
        """In each phase another player asks for his card, and pries into his neighbour's panel."""
        seat = game.turn % len(game.players) + 1
        await self.club.whisper(self.people[seat], "/role")
        prying = PanelTap(game=self.club.table.id, turn=game.turn, seat=seat - 1 or 2, act=PanelAct.MOVES)
        await self._tap(seat, self.people[seat].private, prying)

    async def _note(self, place):
        club = self.club
        await club.wait(PAUSE)
        async with asyncio.timeout(30):
            while club.app.sender.backlog():
                await club.settle()
        calls, self._calls_read = club.server.calls[self._calls_read :], len(club.server.calls)
        chats = {GROUP: club.group} | {seat: person.private for seat, person in self.people.items()}
        for observer, chat in chats.items():
            own = [call for call in calls if call.chat_id == chat.id and not call.method.startswith("get")]
            self.received[observer][place] = {
                "messages": [_as_seen(call) for call in own if call.method in WRITING],
                # These go out side by side, in no fixed order.
                "pins and restrictions": sorted(_as_seen(call) for call in own if call.method not in WRITING + UPLOADS),
                # An upload that is slow in real time is tried again, so a picture may come twice.
                "pictures": {(sha256(each.file.data).hexdigest(), each.text, each.spoiler) for each in chat.media},
                "answers to taps": self._answers.pop(observer, []),
            }


def _as_seen(call):
    """A picture takes a message id whenever it happens to be ready, so ids are left out."""
    return repr((call.at, call.method, {name: value for name, value in call.params.items() if name != "message_id"}))

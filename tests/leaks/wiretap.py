"""Plays an engine's inputs on the bot's buttons, and notes all that each observer receives."""

import asyncio
from collections import defaultdict

from tests.leaks.notes import Moment, Note
from tgmafia.engine import ClosePhase, Text, form_for
from tgmafia.features.game.buttons import BallotTap, PanelAct, PanelTap
from tgmafia.hosting.table import Stage
from tgmafia.telegram.keyboards import pack_value
from tgmafia.testing.observers import GROUP

# Seconds for one player's move, and for all that opens a phase to go out.
_MOVE, _OPENING = 3, 12


def phase_seconds(size):
    """Everyone has moved before the reminders."""
    return 2 * (_OPENING + _MOVE * (size + 1))


class Wiretap:
    def __init__(self, club, pack, since):
        self.club, self.pack = club, pack
        self.people = {seat: club.person_in(seat) for seat in club.game.seats}
        self.notes = {}
        """By the place of the last beat that had been played, and the moment."""
        self.looks = defaultdict(list)
        """By seat: when he did something in his private chat."""
        self._answers = defaultdict(list)
        self._noted_until = since

    async def play(self, beats):
        await self._note(0, Moment.DEAL, after=_OPENING)
        for place, beat in enumerate(beats[1:], 1):
            before = beats[place - 1].step.game
            if isinstance(beat.given, ClosePhase):
                await self._run_out(place - 1, before)
                while self.club.game.turn == before.turn:
                    await self.club.tick(1)
                is_secret = self.pack.phase(beat.step.game.phase).secret
                await self._note(place, Moment.DUSK if is_secret else Moment.DAWN, after=_OPENING)
                assert self.club.game == beat.step.game
                continue
            if beat.given:
                await self._give(before, beat.given)
            # A move that settles its phase is noted with the next one's opening.
            if self.pack.is_settled(beat.step.game):
                await self.club.tick(_MOVE)
            else:
                await self._note(place, Moment.MOVES, after=_MOVE)
        await self._run_out(len(beats) - 1, beats[-1].step.game)
        return self

    async def _run_out(self, place, game):
        if not self.pack.is_settled(game):
            await self._look_things_up(game)
            left = int(self.club.table.deadline - self.club.clock.now())
            await self._note(place, Moment.LAST_CALL, after=left - 1)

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
                await self._say(order.seat, arg.value)
            else:
                await tap(PanelAct.CHOOSE, position=position, value=pack_value(arg))
        if draft := self.club.table.unfinished_order(person.id):
            if draft.stage is not Stage.CONFIRMING:
                await tap(PanelAct.FINISH, position=len(order.args))
            await tap(PanelAct.CONFIRM, position=len(order.args))

    async def _tap(self, seat, chat, data):
        if chat.is_private:
            self.looks[seat].append(self.club.clock.now())
        answer = await self.people[seat].forge(self.club.messages(chat)[-1], data.pack())
        self._answers[seat].append(((data.pack(), answer), self.club.clock.now()))

    async def _say(self, seat, words):
        self.looks[seat].append(self.club.clock.now())
        self.people[seat].say(self.people[seat].private, words)
        await asyncio.sleep(0.4)

    async def _look_things_up(self, game):
        """In each phase another player asks for his card, and pries into his neighbour's panel."""
        seat = game.turn % len(game.players) + 1
        await self._say(seat, "/role")
        prying = PanelTap(game=self.club.table.id, turn=game.turn, seat=seat - 1 or 2, act=PanelAct.MOVES)
        await self._tap(seat, self.people[seat].private, prying)

    async def _note(self, place, moment, *, after):
        club = self.club
        await club.tick(after)
        calls = [call for call in club.server.calls if (call.ended or 0) > self._noted_until]
        chats = {GROUP: club.group} | {seat: person.private for seat, person in self.people.items()}
        self.notes[place, moment] = Note.of(sorted(calls, key=lambda call: call.ended), chats, self._answers)
        self._answers, self._noted_until = defaultdict(list), club.clock.now()

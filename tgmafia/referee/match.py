"""Plays written phases through the engine."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tgmafia.engine import (
    ClosePhase,
    Fact,
    Game,
    Input,
    Order,
    Pack,
    Refusal,
    Remark,
    RemoveSeat,
    Seat,
    Seating,
    Setting,
    SetWallet,
    Step,
    StopGame,
    TimeMark,
    start,
    step,
)
from tgmafia.referee.errors import BrokenFile
from tgmafia.referee.gamefile import GameFile, WrittenPhase
from tgmafia.referee.nodes import Node
from tgmafia.referee.orders import read_order


@dataclass
class PhaseRecord:
    before: Game[Any]
    after: Game[Any]
    accepted: list[Input] = field(default_factory=list)
    refused: list[tuple[list[str], str]] = field(default_factory=list)
    """Each refused order as it was written, with the reason."""
    facts: list[Fact] = field(default_factory=list)
    trace: list[Remark] = field(default_factory=list)


class Match:
    def __init__(self, pack: Pack[Any], seed: str, seating: Sequence[Seating], options: Mapping[str, Setting]) -> None:
        self.pack = pack
        self.seating = tuple(seating)
        self.opening = start(pack, seed, seating, options)
        self.game = self.opening.game
        self.prelude: list[PhaseRecord] = []
        """The phases that passed by themselves before the first listed one."""
        self.records: list[PhaseRecord] = []
        self.steps: list[tuple[Game[Any], Input, Step[Any]]] = []
        """Every input that was taken, with the game before it."""
        self._carried = PhaseRecord(self.game, self.game)

    def play(self, phase: WrittenPhase) -> PhaseRecord:
        self.reach(phase.name)
        record = PhaseRecord(self.game, self.game, facts=self._carried.facts, trace=self._carried.trace)
        self._carried = PhaseRecord(self.game, self.game)
        for written in phase.orders:
            if written.late and not self.game.late:
                self._apply(TimeMark(), record)
            try:
                self._take(read_order(self.pack, self.game, written), record)
            except Refusal as refusal:
                record.refused.append(([word.scalar for word in written.words], refusal.reason))
        self._apply(StopGame() if phase.stopped else ClosePhase(), record)
        record.after = self.game
        self.records.append(record)
        return record

    def reach(self, name: Node) -> None:
        """Let the phases before this one pass by themselves."""
        wanted = name.one_of([phase.id for phase in self.pack.phases], "file-unknown-phase")
        for _ in self.pack.phases:
            if self.game.result or self.game.phase == wanted or not self.pack.phase(self.game.phase).passes_by_itself:
                break
            self._let_pass()
        if self.game.result:
            raise BrokenFile(name.line, "file-after-the-end")
        if self.game.phase != wanted:
            raise BrokenFile(name.line, "file-wrong-phase", name=wanted, due=self.game.phase)

    def _take(self, given: Input, record: PhaseRecord) -> None:
        if isinstance(given, RemoveSeat) and given.undo:
            given = RemoveSeat(given.seat, undo=True, orders=self._dropped_by_removal(given.seat))
        self._apply(given, record)
        if not isinstance(given, SetWallet):
            record.accepted.append(given)

    def _dropped_by_removal(self, seat: Seat) -> tuple[Order, ...]:
        for before, given, _ in reversed(self.steps):
            if before.turn != self.game.turn:
                break
            if given in (RemoveSeat(seat), RemoveSeat(seat, retires=True)):
                return tuple(before.orders_of(seat))
        raise Refusal("not_now")

    def _let_pass(self) -> None:
        record = PhaseRecord(self.game, self.game)
        self._apply(ClosePhase(), record)
        record.after = self.game
        if not self.records:
            self.prelude.append(record)
            return
        # What it tells goes with the listed phase that led to it, but a new role with the first one that shows it.
        is_recast = any(old.role != self.game.player(old.seat).role for old in record.before.players)
        listed = self._carried if is_recast and not self.game.result else self.records[-1]
        listed.facts += record.facts
        listed.trace += record.trace

    def _apply(self, given: Input, record: PhaseRecord) -> None:
        done = step(self.pack, self.game, given)
        self.steps.append((self.game, given, done))
        self.game = done.game
        record.facts += done.facts
        record.trace += done.trace


def adjudicate(file: GameFile) -> Match:
    match = Match(file.pack, file.seed, file.seating, file.options)
    for phase in file.phases:
        match.play(phase)
    return match

"""A finished game with nothing hidden, as achievements read it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from msgspec import Struct, field

from tgmafia.engine.facts import Fact, Remark
from tgmafia.engine.state import Game, Order, Player
from tgmafia.engine.values import Args, Seat, Value


class PlayedPhase(Struct, frozen=True, omit_defaults=True):
    turn: int = field(name="turn")
    phase: str = field(name="phase")
    round: int = field(name="round")
    players: tuple[Player, ...] = field(name="players")
    """As they were before its close, like the orders."""
    orders: tuple[Order, ...] = field(name="orders", default=())
    votes: tuple[Order, ...] = field(name="votes", default=())
    """The orders on the ballot that name a player."""
    fallen: tuple[Seat, ...] = field(name="fallen", default=())
    """Who went out in it, but for those who were removed."""
    facts: tuple[Fact, ...] = field(name="facts", default=())
    trace: tuple[Remark, ...] = field(name="trace", default=())

    def player(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    def traced(self, kind: str, /, **values: Value | Args) -> list[Remark]:
        """The trace's lines of this kind that have these values. `wording` may be asked for like a value."""
        return _matching(self.trace, kind, values)

    def told(self, kind: str, /, **values: Value | Args) -> list[Remark]:
        """Likewise the facts, whoever heard them."""
        return _matching(self.facts, kind, values)


class Deed(NamedTuple):
    """Something that one player did to another."""

    phase: PlayedPhase
    target: Player

    @property
    def target_fell(self) -> bool:
        return self.target.seat in self.phase.fallen


@dataclass(frozen=True)
class Record:
    """The whole game, and the seat whose part in it is being judged."""

    seat: Seat
    end: Game[Any]
    phases: Sequence[PlayedPhase]

    @property
    def me(self) -> Player:
        """As he ended the game."""
        return self.end.player(self.seat)

    @property
    def dealt(self) -> Player:
        """As he began it."""
        return self.phases[0].player(self.seat)

    @property
    def has_won(self) -> bool:
        return self.end.result is not None and self.seat in self.end.result.winners

    def each(self, phase_id: str) -> list[PlayedPhase]:
        return [phase for phase in self.phases if phase.phase == phase_id]

    def traced(self, kind: str, /, **values: Value | Args) -> list[Remark]:
        return [line for phase in self.phases for line in phase.traced(kind, **values)]

    def told(self, kind: str, /, **values: Value | Args) -> list[Remark]:
        return [fact for phase in self.phases for fact in phase.told(kind, **values)]

    def deeds(self, kind: str, /, **values: Value | Args) -> list[Deed]:
        """What he did, by the trace's lines that have him as `player`, and a `target`."""
        return [
            Deed(phase, phase.player(target))
            for phase in self.phases
            for line in phase.traced(kind, player=self.seat, **values)
            if isinstance(target := line.values.get("target"), int)
        ]

    def votes(self) -> list[Deed]:
        """His own, as they stood at each close."""
        cast = ((phase, vote) for phase in self.phases for vote in phase.votes if vote.seat == self.seat)
        return [Deed(phase, phase.player(vote.target)) for phase, vote in cast]

    def votes_against(self) -> int:
        return sum(vote.target == self.seat for phase in self.phases for vote in phase.votes)

    def fall_of(self, seat: Seat) -> PlayedPhase | None:
        return next((phase for phase in self.phases if seat in phase.fallen), None)


def longest_run(happenings: Iterable[object]) -> int:
    """The most that are true in a row."""
    return max((len(list(run)) for happened, run in groupby(happenings, bool) if happened), default=0)


def _matching(lines: Iterable[Remark], kind: str, values: dict[str, Value | Args]) -> list[Remark]:
    of_the_kind = (line for line in lines if line.kind == kind)
    return [line for line in of_the_kind if values.items() <= {**line.values, "wording": line.wording}.items()]

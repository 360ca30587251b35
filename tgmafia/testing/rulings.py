"""A table, some orders, and what follows."""

import shlex
from collections.abc import Iterable, Mapping, Sequence
from itertools import starmap
from typing import Any

from tgmafia.engine import Game, Pack, Player, Record, Seating, Setting, forms
from tgmafia.referee.gamefile import WrittenOrder, WrittenPhase
from tgmafia.referee.match import Match, PhaseRecord
from tgmafia.referee.nodes import Node
from tgmafia.referee.reports import phase_json
from tgmafia.testing.playouts import Moment, played_phases
from tgmafia.testing.wording import narrate_record

Written = str | Mapping[str, Any]
"""`"ann kill bob"`, with quotes as in a shell, or `{"order": "ann kill bob", "text": "…", "late": True}`."""


class Outcome:
    """What a phase came to. Facts and orders are their words joined by spaces, as in "out bob don"."""

    def __init__(self, match: Match, record: PhaseRecord) -> None:
        entry = phase_json(match, record)
        self.record = record
        self.out: list[str] = entry["out"]
        self.public = [" ".join(fact) for fact in entry["public"]]
        self.refused = [" ".join(order) for order, _ in record.refused]
        self.rooms: dict[str, list[str]] = entry["rooms"]
        self.outcome: str | None = entry["result"] and entry["result"]["outcome"]
        self.winners: list[str] = entry["result"]["winners"] if entry["result"] else []
        self._private: dict[str, list[list[str]]] = {name: entry["private"].get(name, []) for name in entry["seats"]}

    def told(self, name: str) -> list[str]:
        return [" ".join(fact) for fact in self._private[name]]


class Table:
    """`Table(PACK, ann="don", bob="doctor", …).play("night", "ann kill bob")`. Every phase is also put into words."""

    def __init__(
        self,
        pack: Pack[Any],
        *,
        seed: object = 0,
        options: Mapping[str, Setting] | None = None,
        wallets: Mapping[str, int] | None = None,
        items: Mapping[str, Iterable[str]] | None = None,
        **roles: str,
    ) -> None:
        seating = [
            Seating(name, role, (wallets or {}).get(name, 0), tuple((items or {}).get(name, ())))
            for name, role in roles.items()
        ]
        self._match = Match(pack, str(seed), seating, options or {})

    @property
    def pack(self) -> Pack[Any]:
        return self._match.pack

    @property
    def game(self) -> Game[Any]:
        return self._match.game

    def __getitem__(self, name: str) -> Player:
        return {player.name: player for player in self.game.players}[name]

    def moves(self, name: str) -> list[str]:
        """The actions that a player is offered now."""
        return [form.action.id for form in forms(self._match.pack, self.game, self[name].seat)]

    def record(self, name: str) -> Record:
        """The game so far, as an achievement would be given it for this player."""
        return Record(self[name].seat, self.game, played_phases(self._match.pack, starmap(Moment, self._match.steps)))

    def play(self, phase: str, *orders: Written, allow_refusals: bool = False) -> Outcome:
        """Send these orders and close the phase. A refusal fails the test unless it is allowed."""
        record = self._match.play(WrittenPhase(_word(phase), [_written(order) for order in orders]))
        narrate_record(self._match.pack, record)
        if record.refused and not allow_refusals:
            raise AssertionError(f"refused: {record.refused}")
        return Outcome(self._match, record)


def _written(order: Written) -> WrittenOrder:
    if isinstance(order, str):
        return WrittenOrder(_words(shlex.split(order)))
    return WrittenOrder(_words(shlex.split(order["order"])), order.get("text", ""), order.get("late", False))


def _words(words: Sequence[str]) -> list[Node]:
    return [_word(word) for word in words]


def _word(word: str) -> Node:
    return Node(0, str, word)

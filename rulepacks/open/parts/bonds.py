"""Abilities that tie one player to another: O14 and the greeting of O16."""

from rulepacks.open.night import Ability, Move, Night
from rulepacks.open.terms import note_for_today
from tgmafia.engine import Intent


def _link(night: Night, move: Move) -> None:
    first, second = move.visits
    night.draft.remember(lovers=tuple(sorted({*night.draft.memory.lovers, (first, second), (second, first)})))
    night.tell(first, "lover", player=second)
    night.tell(second, "lover", player=first)


def _mark(night: Night, move: Move) -> None:
    note_for_today(night.draft, marks=(*night.draft.memory.today.marks, (move.seat, move.target)))


def _greet(night: Night, move: Move) -> None:
    night.tell(move.target, "greeted", player=move.seat, side=night.game.player(move.seat).side)


LINK = Ability("link", Intent.HINDER, _link, targets=2)
MARK = Ability("mark", Intent.HINDER, _mark)
GREET = Ability("greet", Intent.HELP, _greet)

"""Poison and fire. Neither is an attack, so no guard, armour or bomb meets them."""

from rulepacks.open.night import Ability, Move, Night
from rulepacks.open.parts.attacks import is_protected
from tgmafia.engine import Intent


def _douse(night: Night, move: Move) -> None:
    night.draft.remember(doused=tuple(sorted({*night.draft.memory.doused, move.target})))


def _ignite(night: Night, move: Move) -> None:
    for seat in night.game.memory.doused:
        if night.game.player(seat).alive:
            night.kill(seat, "burned", by=move.seat)


POISON = Ability("poison", Intent.HARM, is_deadly=True)
DOUSE = Ability("douse", Intent.HINDER, _douse)
IGNITE = Ability("ignite", Intent.HARM, _ignite, targets=0, is_deadly=True)


def let_poison_work(night: Night) -> None:
    """Last night's poison kills now, unless its victim is protected tonight."""
    for seat in night.game.memory.poisoned:
        if is_protected(night, seat):
            night.draft.explain("cured", player=seat)
        elif night.game.player(seat).alive:
            night.kill(seat, "poisoned")
    poisoned = sorted({move.target for move in night.working(POISON)})
    night.draft.remember(poisoned=tuple(poisoned))
    for seat in poisoned:
        night.tell(seat, "poisoned")

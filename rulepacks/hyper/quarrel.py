"""H15: the quarrel of Nezhka and Emilia, which is T3 to T6 of both."""

from dataclasses import dataclass

from rulepacks.hyper.characters import AIM, Trait
from rulepacks.hyper.memory import Game, at_the_table
from rulepacks.hyper.night import Deed, Night
from rulepacks.hyper.terms import EMILIA, NEZHKA
from tgmafia.engine import Seat

RIVALS = {NEZHKA: EMILIA, EMILIA: NEZHKA}
QUARREL = {role: Trait(role, "quarrel") for role in RIVALS}
APART = {role: Trait(role, "apart") for role in RIVALS}


@dataclass(frozen=True, eq=False)
class Aim:
    seat: Seat
    rival: Seat
    deeds: tuple[Deed, ...]
    """Her actions that name the rival first."""
    answers_earlier_aim: bool
    clings_at_once: bool
    """Nezhka clings in step 4, Emilia in step 5."""


def aims(night: Night) -> list[Aim]:
    game, found = night.dusk, []
    for role, rivals_role in RIVALS.items():
        seat, rival = at_the_table(game, role), at_the_table(game, rivals_role)
        deeds = tuple(deed for deed in night.deeds_of(seat) if deed.named == rival)
        if seat and rival and deeds and QUARREL[role].holds(game):
            found.append(Aim(seat, rival, deeds, AIM in game.player(rival).barred, role == NEZHKA))
    return found


def recognise(night: Night, aim: Aim) -> None:
    draft = night.draft
    draft.tell(aim.seat, "role", player=aim.rival, role=draft.game.player(aim.rival).role)
    draft.bar(aim.seat, AIM, [aim.rival])
    night.explain("aimed", player=aim.seat, target=aim.rival)


def cling_late(night: Night) -> None:
    if night.clung_to_late and night.clung_to_late not in night.guarded:
        night.block(night.clung_to_late, "cling")


def keeps_apart(role: str, game: Game, side: str) -> bool:
    """T6."""
    return APART[role].holds(game) and bool(game.seats_of(role=RIVALS[role], side=side))

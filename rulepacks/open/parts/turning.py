"""The ways to a new role: O15, and the heirs of O20."""

from collections.abc import Collection
from dataclasses import replace

from rulepacks.open.hints import Designs, Hinting
from rulepacks.open.identity import become
from rulepacks.open.night import Ability, Move, Night
from rulepacks.open.terms import CULT, CULTIST, GOON, MAFIA, NIGHT, TOWN, Draft, Game, trait
from tgmafia.engine import Flag, Intent, Role, RoleName, Seat

_RECRUITS_A_NIGHT = 0.6


class _Heir(RoleName, Hinting):
    def hint(self, role: Role, designs: Designs) -> Role:
        return replace(role, may_become=(str(designs[role.id].traits[self.id]),))


HEIR = _Heir("heir", "")
TRAITOR = Flag("traitor", default=False)


def _recruit(night: Night, move: Move) -> None:
    if night.game.player(move.target).side == TOWN:
        night.new_roles.setdefault(move.target, CULTIST)
    else:
        night.draft.explain("not_recruited", player=move.target)


def likely_recruits(game: Game, recruiters: Collection[str]) -> dict[str, int]:
    """By the nights that have passed. Once the recruiter is shown to be out, half of them are taken to be his."""
    nights = game.round - (game.phase == NIGHT)
    is_over = any(role in recruiters for role in game.memory.shown.values())
    joined = round(nights * _RECRUITS_A_NIGHT / (2 if is_over else 1))
    return {CULT: joined} if joined else {}


def _idolise(night: Night, move: Move) -> None:
    others = (pair for pair in night.draft.memory.idols if pair[0] != move.seat)
    night.draft.remember(idols=(*others, (move.seat, move.target)))


RECRUIT = Ability("recruit", Intent.HINDER, _recruit)
IDOLISE = Ability("idolise", Intent.HELP, _idolise)


def turn_the_living(night: Night) -> None:
    for seat, role in sorted(night.new_roles.items()):
        if (player := night.draft.game.player(seat)).alive and not player.removed:
            become(night.draft, seat, role, "turned")


def pass_roles_to_heirs(draft: Draft) -> None:
    """For all roles at once, so a role that an heir leaves behind waits for the next phase."""
    game = draft.game
    vacant = set(game.memory.dealt).difference([player.role for player in game.living])
    heirs: dict[str, Seat] = {}
    for seat in game.seats_of() if vacant else ():
        if (role := trait(game, seat, HEIR)) in vacant:
            heirs.setdefault(role, seat)
    for role, seat in heirs.items():
        become(draft, seat, role, "heir")


def turn_the_orphaned(draft: Draft) -> None:
    for seat, idol in draft.memory.idols:
        player = draft.game.player(seat)
        if player.alive and player.side != MAFIA and not draft.game.player(idol).alive:
            become(draft, seat, GOON, "idolise")


def turn_traitors(draft: Draft) -> None:
    game = draft.game
    if game.seats_of(side=MAFIA, dead_too=True) and not game.seats_of(side=MAFIA):
        for seat in game.seats_of():
            if trait(game, seat, TRAITOR):
                become(draft, seat, GOON, "traitor")

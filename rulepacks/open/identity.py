"""What a player takes himself for, whom he knows, and how he gets a new role."""

from collections.abc import Mapping
from dataclasses import replace

from rulepacks.open.hints import Designs, Hinting
from rulepacks.open.terms import CULT, MAFIA, Draft, Game
from tgmafia.engine import Flag, Role, RoleDesign, RoleName, Seat

MASONS = "masons"


class _Believes(RoleName, Hinting):
    def hint(self, role: Role, designs: Designs) -> Role:
        face = face_of(designs, role.id)
        return role if face == role.id else replace(role, believes=face)


BELIEVES = _Believes("believes", "")
MASON = Flag("mason", default=False)
STRANGER = Flag("stranger", default=False)


def face_of(roles: Mapping[str, RoleDesign], role: str) -> str:
    """The card that this role's holder is shown. If he believes in a role that believes in another, it is the last."""
    if BELIEVES.id not in roles[role].traits:
        return role
    seen = [role]
    while (believed := str(roles[seen[-1]].traits.get(BELIEVES.id, role))) not in seen:
        seen.append(believed)
    return seen[-1]


def would_see_through(roles: Mapping[str, RoleDesign], role: str) -> bool:
    """Whether his side, forms or rooms would show him that he is not what he believes."""
    own = roles[role]
    believed = roles[str(own.traits.get(BELIEVES.id, role))]
    return (own.side, own.abilities, _rooms(own)) != (believed.side, believed.abilities, _rooms(believed))


def is_in_family(design: RoleDesign) -> bool:
    return design.side == MAFIA and STRANGER.id not in design.traits


def _rooms(design: RoleDesign) -> tuple[bool, bool]:
    return is_in_family(design), MASON.id in design.traits


def family(game: Game) -> list[Seat]:
    """The mafia's room."""
    admitted, roles = game.memory.admitted, game.memory.roles
    mafiosi = [player for player in game.players if player.side == MAFIA and player.alive]
    return [each.seat for each in mafiosi if each.seat in admitted or STRANGER.id not in roles[each.role].traits]


def rooms(game: Game) -> dict[str, list[Seat]]:
    roles = game.memory.roles
    cult, masons = [], []
    for player in game.players:
        if player.alive and player.side == CULT:
            cult.append(player.seat)
        if player.alive and MASON.id in roles[player.role].traits:
            masons.append(player.seat)
    return {MAFIA: family(game), CULT: cult, MASONS: masons}


def admit_strangers(draft: Draft) -> None:
    if not family(draft.game) and (strangers := draft.game.seats_of(side=MAFIA)):
        draft.remember(admitted=strangers)
        draft.tell(strangers, "admitted")


def become(draft: Draft, seat: Seat, role: str, reason: str) -> None:
    memory = draft.memory
    draft.set_role(seat, role)
    draft.set_side(seat, memory.roles[role].side)
    draft.refresh(seat)
    draft.remember(
        admitted=tuple(each for each in memory.admitted if each != seat),
        revealed=tuple(each for each in memory.revealed if each != seat),
        idols=tuple(pair for pair in memory.idols if pair[0] != seat),
    )
    draft.tell(seat, "became", role=face_of(memory.roles, role))
    draft.explain("became", wording=reason, player=seat, role=role)


def show_role(draft: Draft, seat: Seat) -> str:
    """Note that the group is being shown his true role."""
    role = draft.game.player(seat).role
    draft.remember(shown=draft.memory.shown | {seat: role})
    return role

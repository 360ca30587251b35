"""H3: changing sides, and the rooms."""

from collections import Counter

from rulepacks.hyper.characters import character
from rulepacks.hyper.memory import Draft, Game
from rulepacks.hyper.night import Deed, Night
from rulepacks.hyper.terms import NEUTRAL, ROOMS, SALVIA, TOWN
from tgmafia.engine import Seat

RECRUIT = "recruit"


def enrol(draft: Draft, seat: Seat, side: str, action: str) -> None:
    draft.set_side(seat, side)
    draft.remember(recruits={**draft.memory.recruits, seat: action})
    draft.tell(seat, "recruited", side=side)


def resolve(night: Night) -> None:
    """Step 7."""
    attempts = [*night.carry_out(RECRUIT), *night.converting]
    for seat in _in_turn(attempts):
        suitors = [deed for deed in attempts if deed.target == seat]
        obstacles = {deed: _obstacle(night, deed) for deed in suitors}
        sides = character(night.game.player(seat).role).sides
        hopeful = (deed for deed in suitors if not obstacles[deed])
        winner = min(hopeful, key=lambda deed: sides.index(_side_of(night, deed)), default=None)
        if winner:
            enrol(night.draft, seat, _side_of(night, winner), winner.move.id)
            night.explain("recruited", player=seat, side=_side_of(night, winner))
            night.recruiters.add(winner.seat)
        for deed in suitors:
            if deed is not winner and deed.move.id == RECRUIT:
                deed.failure = obstacles[deed] or "taken"


def _side_of(night: Night, deed: Deed) -> str:
    return night.dusk.player(deed.seat).side


def _obstacle(night: Night, deed: Deed) -> str | None:
    """Why this attempt cannot succeed now, as the name of a text `fate-REASON`."""
    game, seat, side = night.game, deed.target, _side_of(night, deed)
    player = game.player(seat)
    role = character(player.role)
    if deed.seat in night.recruiters and deed.move.succeeds_once(game):
        return "sated"
    if side not in role.sides[1:] or player.removed:
        return "unrecruitable"
    if player.side not in (TOWN, NEUTRAL) or seat in game.memory.recruits:
        return "taken"
    if seat in night.hidden:
        return "hidden"
    return "resisted" if role.resists(game, side) else None


def _in_turn(attempts: list[Deed]) -> list[Seat]:
    """The targets as they are settled. A hasted recruiter's come first, since his second may depend on his first."""
    counts = Counter(deed.seat for deed in attempts if deed.move.id == RECRUIT)
    return list(dict.fromkeys(deed.target for deed in sorted(attempts, key=lambda deed: -counts[deed.seat])))


def rooms(game: Game) -> dict[str, tuple[Seat, ...]]:
    salvia = game.seats_of(role=SALVIA, dead_too=True)
    return {room: game.seats_of(side=room) + (salvia if game.memory.salvia_stays_in == room else ()) for room in ROOMS}


def welcome(draft: Draft) -> None:
    """Tell each room who has joined it in this phase."""
    for room in ROOMS:
        members = draft.game.seats_of(side=room)
        for seat in members:
            if draft.before.player(seat).side != room:
                draft.tell(set(members) - {seat}, "joined", player=seat, room=room)

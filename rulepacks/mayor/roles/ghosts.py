"""A loner who is out haunts by night. Ghosts who agree frighten a team member out of the game."""

from rulepacks.mayor.moves import STORY, lift_bans, move
from rulepacks.mayor.shifts import LONERS, Step, is_ghost, team_of
from rulepacks.mayor.terms import COLOURLESS, DARK, DOCTOR_HEALS_GHOSTS, GHOST_QUORUM, LIGHT, NIGHT, Asking, Draft
from rulepacks.mayor.turn import Turn
from tgmafia.engine import Action, Intent, Order, Seat, one_of, sole_leader, tally


def _is_ghost(asking: Asking) -> bool:
    return is_ghost(asking.me)


def _is_colourless_ghost(asking: Asking) -> bool:
    return is_ghost(asking.me) and asking.me.side == COLOURLESS


HAUNT = move("haunt", NIGHT, intent=Intent.HINDER, futile_on=LONERS, when=_is_ghost)
TAKE_SIDE = Action(
    "side", (NIGHT,), (one_of("side", LIGHT, DARK),), when=_is_colourless_ghost, slot="side", final=True, caption=STORY
)


def take_sides(turn: Turn) -> None:
    for order in _orders(turn, TAKE_SIDE):
        side = str(order.args[0])
        turn.draft.set_side(order.seat, side)
        turn.draft.tell(order.seat, "sided", side=side)
        turn.draft.explain("sided", player=order.seat, side=side)
        turn.chronicle.add_story(Step.GHOSTS, order.text)


def haunt(turn: Turn) -> None:
    haunts = _orders(turn, HAUNT)
    for order in haunts:
        turn.trace(order, "made")
        turn.chronicle.add_story(Step.GHOSTS, order.text)
    victim = _victim(turn, haunts) if haunts else None
    # One wording for every cause, since a ghost may learn neither the target's team nor the others' picks.
    for order in haunts:
        if order.target != victim:
            turn.in_vain(order, HAUNT.id)
    if not victim:
        return
    gets_through = turn.attempt if DOCTOR_HEALS_GHOSTS.of(turn.game) else turn.reaches
    if gets_through(victim):
        turn.put_out(victim)
    turn.reveal(Step.GHOSTS, HAUNT.id, victim, [order.seat for order in haunts if order.target == victim])


def rise(draft: Draft) -> None:
    """What a new ghost named in life no longer binds him."""
    for seat in draft.before.seats_of():
        if is_ghost(draft.game.player(seat)):
            lift_bans(draft, seat)
            draft.tell(seat, "ghost")


def _victim(turn: Turn, haunts: list[Order]) -> Seat | None:
    counts = tally(haunts)
    named = sole_leader(counts)
    if named is None:
        turn.draft.explain("no_fright", wording="tie")
    elif counts[named] < GHOST_QUORUM.of(turn.game):
        turn.draft.explain("no_fright", wording="quorum")
    elif not team_of(turn.game.player(named)):
        turn.draft.explain("not_in_a_team", player=named)
    else:
        turn.draft.explain("fright", player=named)
        return named
    return None


def _orders(turn: Turn, action: Action) -> list[Order]:
    return sorted(turn.game.orders_for(action.id), key=lambda order: order.seat)

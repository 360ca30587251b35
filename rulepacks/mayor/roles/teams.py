"""A team kills once in its turn. Any member may send the order, dead or alive, and the leader's prevails."""

from rulepacks.mayor.moves import is_stopped, move
from rulepacks.mayor.shifts import Shift, Step
from rulepacks.mayor.terms import Asking
from rulepacks.mayor.turn import Turn
from tgmafia.engine import Order, Role

KILL = "kill"


def _team_is_free(asking: Asking) -> bool:
    return not is_stopped(asking.game, asking.me)


def roles(shift: Shift) -> list[Role]:
    team = shift.team
    kill = move(KILL, shift.phase, when=_team_is_free, team=team.id, wording="team")
    return [Role(team.leader, shift.side, (kill,)), Role(team.member, shift.side, (kill,))]


def strike(turn: Turn) -> None:
    team, game = turn.shift.team, turn.game
    leader, members = team.head(game), team.everyone(game)
    picks = [order for order in game.orders_for(KILL) if order.seat in members]
    if not picks:
        return
    chosen = next((pick for pick in picks if pick.seat == leader), picks[-1])
    for pick in sorted(picks, key=lambda order: order.seat):
        if pick.target != chosen.target:
            turn.trace(pick, "overruled")
    if leader in turn.stopped:
        turn.trace(chosen, "team_stopped")
        return
    turn.trace(chosen, "team")
    # A pardoned kill is still an attempt, for the doctor to meet.
    gets_through, is_pardoned = turn.attempt(chosen.target), _meets_pardon(turn, chosen)
    if gets_through and not is_pardoned:
        turn.put_out(chosen.target, killer=leader)
    turn.effective(Step.TEAM, chosen, members)


def _meets_pardon(turn: Turn, kill: Order) -> bool:
    if turn.pardon and turn.pardon.target == kill.target:
        turn.pardon_was_needed = True
        turn.draft.explain("foiled", wording="pardon", player=kill.target)
    return turn.pardon_was_needed

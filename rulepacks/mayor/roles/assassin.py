"""The assassin kills anyone but a member of the enemy team, who dies only if he is with the bouncer."""

from rulepacks.mayor.moves import move
from rulepacks.mayor.shifts import Shift, Step
from rulepacks.mayor.turn import Turn
from tgmafia.engine import Player, Role, Seat


def roles(shift: Shift) -> list[Role]:
    kill = move("kill", shift.phase, futile_on=(shift.enemy.leader, shift.enemy.member))
    return [Role(shift.movers[Step.ASSASSIN], shift.side, (kill,))]


def strike(turn: Turn) -> None:
    for order in turn.moves(Step.ASSASSIN):
        for victim in _victims(turn, turn.game.player(order.target)):
            if turn.attempt(victim):
                turn.put_out(victim, killer=order.seat)
        turn.effective(Step.ASSASSIN, order)


def _victims(turn: Turn, target: Player) -> list[Seat]:
    """Whom the blow is deadly for."""
    if turn.shift.enemy.has(target) and target.seat != turn.guest:
        turn.draft.explain("only_recognised", player=target.seat)
        return []
    if turn.guest and (target.seat == turn.guest or target.role == turn.shift.movers[Step.BOUNCER]):
        turn.draft.explain("caught_visiting", player=turn.guest, role=turn.shift.movers[Step.BOUNCER])
        return sorted({target.seat, turn.guest})
    return [target.seat]

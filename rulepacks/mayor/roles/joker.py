"""The joker moves in every turn and kills members of either team. Whoever kills him earns armour."""

from rulepacks.mayor.moves import move
from rulepacks.mayor.shifts import LONERS, Step, team_of
from rulepacks.mayor.terms import COLOURLESS, DAY, JOKER, NIGHT
from rulepacks.mayor.turn import Turn
from tgmafia.engine import Role

ROLE = Role(JOKER, COLOURLESS, (move("kill", DAY, NIGHT, futile_on=LONERS),))
ARMOURED_TURNS = 2


def strike(turn: Turn) -> None:
    for order in turn.moves(Step.JOKER):
        if team_of(turn.game.player(order.target)):
            if turn.attempt(order.target):
                turn.put_out(order.target, killer=order.seat)
            turn.effective(Step.JOKER, order)
        else:
            turn.draft.tell(order.seat, "miss")
            turn.draft.explain("not_in_a_team", player=order.target)
            turn.ineffective(Step.JOKER, order.text)


def armour_his_killer(turn: Turn) -> None:
    """Armour begins with the next turn, so it is handed out when this one is over."""
    draft, game = turn.draft, turn.game
    for seat, killer in turn.killers.items():
        victim = game.player(seat)
        if victim.role == JOKER and not victim.removed and killer and game.player(killer).alive:
            draft.remember(armour={**draft.memory.armour, killer: game.turn + ARMOURED_TURNS})
            draft.tell(killer, "armour")
            draft.explain("armour", player=killer)

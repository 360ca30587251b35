"""The prosecutor jails a member of the enemy team. Failing that, his pardon saves from his own side's team."""

from rulepacks.mayor.moves import move
from rulepacks.mayor.shifts import LONERS, Shift, Step
from rulepacks.mayor.turn import Turn
from tgmafia.engine import Intent, Role

JAIL, PARDON = "jail", "pardon"


def roles(shift: Shift) -> list[Role]:
    jail = move(JAIL, shift.phase, intent=Intent.HINDER, futile_on=LONERS)
    actions = (jail, move(PARDON, shift.phase, intent=Intent.HELP))
    return [Role(shift.movers[Step.PROSECUTOR], shift.side, actions)]


def judge(turn: Turn) -> None:
    made = {order.action: order for order in turn.moves(Step.PROSECUTOR)}
    jail, pardon = made.get(JAIL), made.get(PARDON)
    if jail and turn.shift.enemy.has(turn.game.player(jail.target)):
        if turn.attempt(jail.target):
            turn.put_out(jail.target)
        turn.effective(Step.PROSECUTOR, jail)
        if pardon:
            turn.draft.explain("pardon", wording="void", player=pardon.target)
            turn.in_vain(pardon, "void")
        return
    if jail:
        turn.draft.explain("not_an_enemy", player=jail.target)
        turn.in_vain(jail, JAIL)
    if pardon:
        turn.pardon = pardon
    elif jail:
        # A failed jail's story is never printed.
        turn.ineffective(Step.PROSECUTOR, story="")


def review_pardon(turn: Turn) -> None:
    """Only the team's move shows whether the pardon was effective. Either way it may not be repeated."""
    if not (pardon := turn.pardon):
        return
    if turn.pardon_was_needed:
        turn.effective(Step.PROSECUTOR, pardon)
    else:
        turn.draft.explain("pardon", wording="idle", player=pardon.target)
        turn.in_vain(pardon, PARDON)
        turn.draft.bar(pardon.seat, PARDON, [pardon.target])
        turn.ineffective(Step.PROSECUTOR, pardon.text)

"""The doctor works in the enemy's turn, all along, until he is stopped or out. One of his six kits is poison.

Medicine does its work in `Turn.attempt`.
"""

from rulepacks.mayor.moves import move
from rulepacks.mayor.shifts import Shift, Step, opposite
from rulepacks.mayor.terms import BY_LOT, KITS, POISON_KIT, Game
from rulepacks.mayor.turn import Turn
from tgmafia.engine import Intent, Kind, Number, Param, Role

KIT = Param("kit", Kind.NUMBER, lambda _: KITS)


def roles(shift: Shift) -> list[Role]:
    heal = move("heal", shift.phase, intent=Intent.HELP, also=(KIT,))
    return [Role(shift.movers[Step.DOCTOR], opposite(shift).side, (heal,))]


def open_kit(turn: Turn) -> None:
    for order in turn.sent(Step.DOCTOR):
        _, kit = order.args
        is_poison = kit == Number(_poison_kit(turn.game))
        turn.medicine = None if is_poison else order
        contents = "poison" if is_poison else "medicine"
        turn.draft.explain("kit", wording=contents, player=order.seat, target=order.target, kit=kit)


def poison(turn: Turn) -> None:
    if turn.medicine:
        return
    for order in turn.moves(Step.DOCTOR):
        if turn.reaches(order.target):
            turn.put_out(order.target, killer=order.seat)
        turn.effective(Step.DOCTOR, order)


def examine(turn: Turn) -> None:
    """What medicine tells the doctor is known only after the last attempt, which is the ghosts'."""
    if not (order := turn.medicine):
        return
    at_work = turn.can_move(order.seat)
    if not at_work:
        turn.draft.explain("cut_short", player=order.seat)
    if turn.medicine_was_needed:
        turn.effective(Step.DOCTOR, order)
    elif at_work:
        turn.draft.tell(order.seat, "colour", player=order.target, side=turn.game.player(order.target).side)
        turn.draft.explain("no_attempt", player=order.target)
        turn.ineffective(Step.DOCTOR, order.text)


def _poison_kit(game: Game) -> int:
    drawn = POISON_KIT.of(game)
    return game.lot("poison").pick(KITS) if drawn == BY_LOT else int(drawn)

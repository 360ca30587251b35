"""A shot kills, unless its target is the doctor's patient."""

from rulepacks.cattani.earnings import Merit, earn_against
from rulepacks.cattani.night import Night, night_action
from rulepacks.cattani.terms import INSPECTOR, MAFIOSO, MANIAC
from tgmafia.engine import Intent, Order

KILL = night_action("kill", Intent.HARM)


def shoot(night: Night) -> None:
    for order in night.orders(KILL, INSPECTOR, MAFIOSO, MANIAC):
        fire(night, order)


def fire(night: Night, order: Order) -> bool:
    """Carry out one shot, and say whether it kills."""
    if order.target == night.patient:
        night.patient_was_spared = True
        night.draft.explain("shot", wording="healed", player=order.seat, target=order.target)
        return False
    night.kill(order, order.target, night.role_of(order.seat))
    night.draft.explain("shot", player=order.seat, target=order.target)
    earn_against(night.draft, order.seat, order.target, Merit.KILL)
    return True

"""The doctor saves a player: not the same one twice running, and himself once a game."""

from rulepacks.classic.night import Night
from rulepacks.classic.terms import NIGHT, TOWN
from tgmafia.engine import Action, Intent, Limits, Role, target

LIMITS = Limits("heal", uses_on_self=1, vary=True)
HEAL = Action(LIMITS.action, (NIGHT,), (target(LIMITS.targets),), intent=Intent.HELP)

DOCTOR = Role("doctor", TOWN, (HEAL,))


def protect(night: Night) -> None:
    draft, visits = night.draft, night.orders(HEAL)
    for doctor in draft.game.seats_of(role=DOCTOR.id):
        LIMITS.record(draft, doctor, None)
    for order in visits:
        LIMITS.record(draft, order.seat, order)
        draft.explain("healed", player=order.seat, target=order.target)
    for patient in sorted(night.doomed):
        if healers := [order.seat for order in visits if order.target == patient]:
            night.doomed.remove(patient)
            draft.tell(healers, "saved", player=patient)
            draft.explain("survived", player=patient)
            if patient not in healers:
                draft.tell(patient, "rescued")

"""The doctor saves a player: not the same one twice running, and himself once a game."""

from rulepacks.classic.night import Night
from rulepacks.classic.terms import NIGHT, TOWN, Asking
from tgmafia.engine import Action, Intent, Role, Seat, target

SELF_HEAL = "self_heal"


def patients(asking: Asking) -> list[Seat]:
    doctor = asking.me
    barred = doctor.barred.get(HEAL.id, ()) + ((doctor.seat,) if SELF_HEAL in doctor.spent else ())
    return [seat for seat in asking.game.seats_of() if seat not in barred]


HEAL: Action = Action("heal", (NIGHT,), (target(patients),), intent=Intent.HELP)

DOCTOR = Role("doctor", TOWN, (HEAL,))


def protect(night: Night) -> None:
    draft, visits = night.draft, night.orders(HEAL)
    for doctor in draft.game.seats_of(role=DOCTOR.id):
        draft.bar(doctor, HEAL.id, ())
    for order in visits:
        draft.bar(order.seat, HEAL.id, [order.target])
        draft.explain("healed", player=order.seat, target=order.target)
        if order.target == order.seat:
            draft.spend(order.seat, SELF_HEAL)
    for patient in sorted(night.doomed):
        if healers := [order.seat for order in visits if order.target == patient]:
            night.doomed.remove(patient)
            draft.tell(healers, "saved", player=patient)
            draft.explain("survived", player=patient)
            if patient not in healers:
                draft.tell(patient, "rescued")

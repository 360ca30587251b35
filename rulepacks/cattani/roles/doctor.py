"""The doctor's patient survives every shot. Nobody is his patient three nights in a row."""

from rulepacks.cattani.earnings import Merit, earn
from rulepacks.cattani.night import Night, night_action
from rulepacks.cattani.terms import Asking, Game
from tgmafia.engine import Intent, Seat, remark


def treated_twice(game: Game) -> Seat | None:
    match game.memory.patients:
        case (earlier, later) if earlier == later:
            return later
    return None


def _patients(asking: Asking) -> list[Seat]:
    return [seat for seat in asking.game.seats_of() if seat != treated_twice(asking.game)]


HEAL = night_action("heal", Intent.HELP, _patients)


def attend(night: Night) -> None:
    draft = night.draft
    for order in night.orders(HEAL):
        night.patient = order.target
        draft.explain("treated", player=order.seat, target=order.target)
    draft.remember(patients=(*draft.memory.patients[-1:], night.patient) if night.patient else ())


def take_credit(night: Night) -> None:
    for order in night.orders(HEAL):
        if night.patient_was_spared and order.target not in night.victims:
            night.news[order.seat].append(remark("saved", player=order.target))
            earn(night.draft, order.seat, Merit.RESCUE)

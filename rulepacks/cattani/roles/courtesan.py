"""The courtesan voids her client's night action, and learns his role."""

from rulepacks.cattani.earnings import Merit, earn
from rulepacks.cattani.night import Night, night_action
from tgmafia.engine import Intent

VISIT = night_action("visit", Intent.INVESTIGATE)


def distract(night: Night) -> None:
    draft = night.draft
    for visit in night.orders(VISIT):
        night.show_role(visit)
        if void := next((order for order in night.deeds if order.seat == visit.target), None):
            night.deeds.remove(void)
            draft.tell(void.seat, "blocked")
            draft.explain("blocked", player=void.seat, action=void.action, target=void.target)
            earn(draft, visit.seat, Merit.DISTRACTION)

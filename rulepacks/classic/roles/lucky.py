"""The lucky one survives a night attack half the time."""

from rulepacks.classic.night import Night
from rulepacks.classic.terms import TOWN
from tgmafia.engine import Role

LUCKY = Role("lucky", TOWN)


def escape(night: Night) -> None:
    draft = night.draft
    for seat in sorted(night.doomed.intersection(draft.game.seats_of(role=LUCKY.id))):
        if draft.game.lot(f"luck of {seat}").chance(0.5):
            night.doomed.remove(seat)
            draft.tell(seat, "escaped")
            draft.explain("escaped", player=seat)
        else:
            draft.explain("unlucky", player=seat)

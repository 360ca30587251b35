"""The morning report: each deed with its phrase, and then the dead."""

from rulepacks.cattani import terms
from rulepacks.cattani.night import Night
from rulepacks.cattani.terms import Draft
from tgmafia.engine import Order, Seat, Text, remark

# By role, because an order by seat or by time would show who is who.
_ORDER_OF_DEEDS = (
    terms.COURTESAN,
    terms.THIEF,
    terms.LAWYER,
    terms.JOURNALIST,
    terms.TRAMP,
    terms.HACKER,
    terms.INSPECTOR,
    terms.MAFIOSO,
    terms.MANIAC,
    terms.HITMAN,
    terms.DOCTOR,
)


def report(night: Night) -> None:
    for order in sorted(night.deeds, key=lambda order: _ORDER_OF_DEEDS.index(night.role_of(order.seat))):
        _tell_of(night, order)
    for seat in sorted(night.victims):
        die(night.draft, seat, "killed")
    if not night.victims:
        night.draft.announce("quiet_night")


def die(draft: Draft, seat: Seat, how: str) -> None:
    draft.put_out(seat)
    draft.announce("out", wording=how, player=seat, role=draft.game.player(seat).role)
    draft.tell(seat, "you_died", wording=how)


def _tell_of(night: Night, order: Order) -> None:
    role = night.role_of(order.seat)
    for line in night.news[order.seat] or [remark("deed", wording=f"{role}-{order.action}", doer=role)]:
        night.draft.announce(line.kind, wording=line.wording, **line.values)
    if order.text:
        night.draft.announce("phrase", doer=role, text=Text(order.text))

"""How a computer player votes."""

from collections.abc import Sequence
from math import log

from tgmafia.engine import Form, Give, Intent, Lot, Seat
from tgmafia.players.beliefs import ENEMY, FRIEND, Beliefs
from tgmafia.players.chance import lean_to_the_best, random_order
from tgmafia.players.gossip import NO, YES
from tgmafia.players.view import SeatView

# What each of these adds to the merit of voting against a player.
_A_VOTE = 0.12
"""Without some herding, nearly every vote would be a tie."""
_AN_ALLYS_VOTE = 0.2
_A_HUMAN_ALLYS_VOTE = 3.0
_LOOKING_GUILTY = 0.1
"""An outsider votes where the majority would, so as not to stand out."""
_WORTH_CHANGING = 0.5

_BENEFIT_OF_DOUBT = 0.25
"""He acquits a player whose enmity is this far below that of the average stranger."""
_GIVES_UP_AN_ALLY = 0.4
"""The chance that an outsider condemns an ally who is lost anyway."""


def vote(view: SeatView, beliefs: Beliefs, forms: Sequence[Form], lot: Lot) -> Give | None:
    """None if he stands by the vote that he has cast."""
    standing = next((order for order in view.own_orders if order.slot == forms[0].action.slot), None)
    for form in forms:
        field = form.field()
        choices = field.choices if field else ()
        if seats := [choice for choice in choices if isinstance(choice, int)]:
            merits = _merits(view, beliefs, form, seats)
            if (
                standing
                and standing.targets
                and max(merits.values()) - merits.get(standing.target, FRIEND) < _WORTH_CHANGING
            ):
                return None
            return Give(view.seat, form.action.id, (lean_to_the_best(merits, lot),))
        if YES in choices and NO in choices and view.gossip.accused in beliefs.enmity:
            order = Give(view.seat, form.action.id, (_verdict(view, beliefs, view.gossip.accused, lot),))
            return None if standing and standing.args == order.args else order
    return None if standing else random_order(lot.pick(forms), lot)


def _merits(view: SeatView, beliefs: Beliefs, form: Form, seats: Sequence[Seat]) -> dict[Seat, float]:
    enmity, sign = beliefs.enmity, -1 if form.action.intent is Intent.HELP else 1
    merits = {seat: sign * enmity.get(seat, 0.0) for seat in seats}
    if beliefs.is_outsider:
        for seat, odds in view.gossip.odds.items():
            if seat in merits:
                merits[seat] += sign * _LOOKING_GUILTY * log(odds)
    for order in view.votes:
        target = order.args[0] if order.args else None
        if not isinstance(target, int) or target not in merits:
            continue
        if order.seat in view.allies and order.seat in view.humans:
            merits[target] += _A_HUMAN_ALLYS_VOTE
        elif sign * enmity.get(target, 0.0) == FRIEND:
            continue
        elif beliefs.is_outsider:
            merits[target] += _A_VOTE
        else:
            trust = (ENEMY - enmity.get(order.seat, 0.0)) / 2
            merits[target] += _AN_ALLYS_VOTE if order.seat in view.allies else _A_VOTE * trust
    return merits


def _verdict(view: SeatView, beliefs: Beliefs, accused: Seat, lot: Lot) -> str:
    for order in view.votes:
        if order.seat in view.allies and order.seat in view.humans and order.args in ((YES,), (NO,)):
            return str(order.args[0])
    enmity = beliefs.enmity
    if enmity[accused] == FRIEND:
        is_lost = view.gossip.last_votes[accused] > len(view.allies)
        return YES if beliefs.is_outsider and is_lost and lot.chance(_GIVES_UP_AN_ALLY) else NO
    strangers = [enmity[seat] for seat in view.living if seat not in beliefs.sides] or [0.0]
    return YES if enmity[accused] > min(0.0, sum(strangers) / len(strangers) - _BENEFIT_OF_DOUBT) else NO

"""How a computer player picks a move that is not a vote."""

from collections.abc import Collection, Sequence
from math import log

from tgmafia.engine import Action, Form, Give, Intent, Lot, Order, Refusal, Seat, Value
from tgmafia.players.beliefs import ENEMY, FRIEND, Beliefs
from tgmafia.players.chance import fill, lean_to_the_best
from tgmafia.players.view import SeatView

# What each of these takes from the merit of a target.
_TRIED_BEFORE = 0.5
_NOTHING_TO_GAIN = 3.0
_LOOKING_GUILTY = 0.1
"""An outsider leaves suspects to the gallows, and strikes at those whom the table trusts."""
_HIMSELF = 0.6
"""Help is for others first."""

# What a move is worth. Harm is worth its target's enmity, and a move that is worth less than nothing is not made.
_NEWS, _ROUTINE, _LITTLE, _POINTLESS = 0.5, 0.3, 0.05, -0.3
_BENEFIT_OF_THE_FIRST_BLOW = 0.1
_VARIETY = 0.15
_VOTES_THAT_THREATEN = 2


class Mover:
    def __init__(self, view: SeatView, beliefs: Beliefs, lot: Lot) -> None:
        self._view, self._beliefs, self._lot = view, beliefs, lot

    def move(self, forms: Sequence[Form]) -> Give | None:
        """The best of these forms, which share a slot. None if he does nothing, or stands by what he has ordered."""
        view = self._view
        standing = [order for order in view.own_orders if order.action in [form.action.id for form in forms]]
        free = [form for form in forms if form.action.id not in view.taken]
        if led := self._follow(free, view.humans):
            return None if any((led.action, led.args) == (old.action, old.args) for old in standing) else led
        if standing:
            return None
        if led := self._follow(free, view.allies):
            return led
        if not free:
            return self._follow(forms, view.allies) if view.must_act else None
        worth, order = max(map(self._consider, free), key=lambda option: option[0] + _VARIETY * self._lot.fraction())
        return order if worth >= 0 or view.must_act else None

    def _follow(self, forms: Sequence[Form], leaders: Collection[Seat]) -> Give | None:
        """The latest pick of one of these teammates that he can make too."""
        for pick in reversed(self._view.picks):
            for form in forms:
                if pick.seat in leaders and pick.action == form.action.id and _allows(form, pick):
                    return Give(form.seat, pick.action, pick.args)
        return None

    def _consider(self, form: Form) -> tuple[float, Give]:
        action = form.action

        def pick(choices: Sequence[Value]) -> Value:
            merits = {seat: self._merit(action, seat) for seat in choices if isinstance(seat, int)}
            return lean_to_the_best(merits, self._lot) if merits else self._lot.pick(choices)

        order = fill(form, self._lot, pick)
        target = next((arg for arg in order.args if isinstance(arg, int)), None)
        return self._worth(action, target) if target else self._worth_without_target(action), order

    def _merit(self, action: Action, seat: Seat) -> float:
        view, beliefs = self._view, self._beliefs
        enmity, is_known = beliefs.enmity.get(seat, 0.0), seat in beliefs.sides
        if action.futile_on and beliefs.role_of(seat) in action.futile_on:
            return FRIEND + _LITTLE
        if action.intent is Intent.HELP:
            return -enmity + (self._is_threatened(seat) and action.scarce) - _HIMSELF * (seat == view.seat)
        if is_known:
            return enmity - _NOTHING_TO_GAIN * (action.intent is Intent.INVESTIGATE or enmity == FRIEND)
        if beliefs.is_outsider:
            enmity -= _LOOKING_GUILTY * log(view.gossip.odds.get(seat, 1.0))
        is_in_vain = (action.id, seat) in view.tried and seat not in beliefs.clues
        return enmity - _TRIED_BEFORE * is_in_vain

    def _worth(self, action: Action, target: Seat) -> float:
        enmity = self._beliefs.enmity.get(target, 0.0)
        if action.intent is Intent.INVESTIGATE:
            return _LITTLE if target in self._beliefs.sides else _NEWS
        if action.intent is Intent.HELP:
            is_due = enmity == FRIEND and self._is_threatened(target) if action.scarce else enmity < ENEMY
            return _ROUTINE if is_due else _POINTLESS
        if enmity == FRIEND:
            return FRIEND
        if action.intent is Intent.HARM:
            return enmity + _BENEFIT_OF_THE_FIRST_BLOW
        return _POINTLESS if action.scarce and enmity <= 0 else _ROUTINE

    def _worth_without_target(self, action: Action) -> float:
        if action.intent is Intent.HELP:
            return _NEWS if self._is_threatened(self._view.seat) else _POINTLESS
        if action.intent is Intent.HARM:
            return _POINTLESS if self._beliefs.enmity.get(self._view.gossip.accused or 0) == FRIEND else _ROUTINE
        # What a move with no intent does is anyone's guess, unless the game waits for it, as at a roll call.
        return _ROUTINE if action.intent or action.final else _POINTLESS

    def _is_threatened(self, seat: Seat) -> bool:
        return self._view.gossip.last_votes[seat] >= _VOTES_THAT_THREATEN


def _allows(form: Form, pick: Order) -> bool:
    try:
        form.check(Order(form.seat, pick.action, pick.args))
    except Refusal:
        return False
    return True

"""How a computer player picks a move that is not a vote."""

from collections.abc import Collection, Sequence

from tgmafia.engine import Action, Form, Give, Intent, Lot, Order, Refusal, Seat, Topic, Value
from tgmafia.players.beliefs import ENEMY, FRIEND, Beliefs
from tgmafia.players.chance import fill, lean_to_the_best
from tgmafia.players.levels import SKILLS
from tgmafia.players.view import SeatView

# What each of these takes from the merit of a target.
_TRIED_BEFORE = 0.5
_NOTHING_TO_GAIN = 3.0
_LOOKING_GUILTY = 0.4
"""An outsider leaves suspects to the gallows, and strikes at those whom the table trusts."""
_HIMSELF = 0.9
"""Help is for others first."""
_HAVING_SPOKEN_UP = 0.2
"""Whoever went after an outsider or his allies may know something."""
_POWER = 1.0

# What a move is worth. Harm is worth its target's enmity, and a move that is worth less than nothing is not made.
_NEWS, _ROUTINE, _LITTLE, _POINTLESS = 0.75, 0.3, 0.05, -0.3
_BENEFIT_OF_THE_FIRST_BLOW = 0.1
_VARIETY = 0.15


class Mover:
    def __init__(self, view: SeatView, beliefs: Beliefs, lot: Lot) -> None:
        self._view, self._beliefs, self._lot = view, beliefs, lot
        self._skill = SKILLS[view.level]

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
            return lean_to_the_best(merits, self._lot, self._skill.whim) if merits else self._lot.pick(choices)

        order = fill(form, self._lot, pick)
        target = next((arg for arg in order.args if isinstance(arg, int)), None)
        return self._worth(action, target) if target else self._worth_without_target(action), order

    def _merit(self, action: Action, seat: Seat) -> float:
        view, beliefs = self._view, self._beliefs
        enmity = beliefs.enmity[seat]
        if action.futile_on and beliefs.role_of(seat) in action.futile_on:
            return FRIEND + _LITTLE
        if action.intent is Intent.HELP:
            is_in_need = action.scarce and view.gossip.is_threatened(seat)
            return -enmity + is_in_need + self._value_as_a_friend(seat) - _HIMSELF * (seat == view.seat)
        if beliefs.is_friend(seat):
            return enmity - _NOTHING_TO_GAIN
        tries = view.tried.get((action.id, seat), 0)
        if action.intent is Intent.INVESTIGATE:
            return enmity - _NOTHING_TO_GAIN * self._is_no_mystery(seat) - _TRIED_BEFORE * bool(tries)
        danger = self._danger(seat)
        if action.intent is Intent.HARM and self._skill.thinks_ahead and self._is_guarded(seat):
            return enmity - _TRIED_BEFORE
        # Few defences hold twice, and a player who matters is worth hindering every night.
        if action.intent is Intent.HARM:
            tries = max(tries - 1, 0)
        elif danger >= _POWER / 2 or beliefs.is_sure_of(seat):
            tries = 0
        return enmity + danger - _TRIED_BEFORE * min(tries, _NOTHING_TO_GAIN)

    def _value_as_a_friend(self, seat: Seat) -> float:
        view, beliefs = self._view, self._beliefs
        is_exposed = seat != view.seat or seat in view.gossip.claimed_on
        return _POWER * beliefs.power_of(seat) * (self._skill.minds_roles and is_exposed and beliefs.enmity[seat] < 0)

    def _danger(self, seat: Seat) -> float:
        beliefs = self._beliefs
        if not self._skill.minds_roles or beliefs.enmity[seat] <= 0:
            return 0.0
        danger = _POWER * beliefs.power_of(seat)
        if beliefs.is_outsider:
            danger += _HAVING_SPOKEN_UP * self._may_know_something(seat)
            danger -= _LOOKING_GUILTY * (beliefs.suspicion[seat] - FRIEND)
        return danger

    def _may_know_something(self, seat: Seat) -> int:
        """How often he has called for an outsider's hanging, or has stood up for a townsman, on the last day."""
        gossip, is_friend = self._view.gossip, self._beliefs.is_friend
        calls = [pair for pair, topic in gossip.past_opinions.items() if pair[0] == seat and topic is Topic.VOTE]
        stances = [each for each in gossip.last_stances if each.voter == seat]
        return sum([is_friend(target) for _, target in calls]) + sum(
            [each.is_against == is_friend(each.target) and each.is_against != each.is_verdict for each in stances]
        )

    def _is_no_mystery(self, seat: Seat) -> bool:
        """An outsider knows who is against him, and looks for their roles."""
        beliefs = self._beliefs
        return beliefs.role_of(seat) is not None if beliefs.is_outsider else beliefs.is_sure_of(seat)

    def _is_guarded(self, seat: Seat) -> bool:
        """Whether he has come out since the last night, while a protector is surely in play."""
        gossip, deck = self._view.gossip, self._view.gossip.deck
        return (
            gossip.claimed_on.get(seat) == gossip.nights
            and gossip.claims.get(seat) in deck.sleuths
            and any(deck.least[role] > gossip.holders_shown(role) for role in deck.protectors)
        )

    def _worth(self, action: Action, target: Seat) -> float:
        beliefs = self._beliefs
        enmity = beliefs.enmity[target]
        if action.intent is Intent.INVESTIGATE:
            return _LITTLE if self._is_no_mystery(target) else _NEWS
        if action.intent is Intent.HELP:
            is_in_need = self._view.gossip.is_threatened(target) and beliefs.is_friend(target)
            is_due = is_in_need or self._value_as_a_friend(target) > 0 if action.scarce else enmity < ENEMY
            return _ROUTINE if is_due else _POINTLESS
        if beliefs.is_friend(target):
            return FRIEND
        if action.intent is Intent.HARM:
            return enmity + _BENEFIT_OF_THE_FIRST_BLOW
        return _POINTLESS if action.scarce and enmity <= 0 else _ROUTINE

    def _worth_without_target(self, action: Action) -> float:
        view = self._view
        if action.intent is Intent.HELP:
            return _NEWS if view.gossip.is_threatened(view.seat) or view.seat in view.gossip.claimed_on else _POINTLESS
        if action.intent is Intent.HARM:
            return _POINTLESS if view.gossip.accused and self._beliefs.is_friend(view.gossip.accused) else _ROUTINE
        # What a move with no intent does is anyone's guess, unless the game waits for it, as at a roll call.
        return _ROUTINE if action.intent or action.final else _POINTLESS


def _allows(form: Form, pick: Order) -> bool:
    try:
        form.check(Order(form.seat, pick.action, pick.args))
    except Refusal:
        return False
    return True

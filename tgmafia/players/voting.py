"""How a computer player votes."""

from collections import Counter
from collections.abc import Sequence

from tgmafia.engine import Form, Give, Intent, Lot, Seat, Topic
from tgmafia.players.beliefs import ENEMY, FRIEND, Beliefs
from tgmafia.players.chance import lean_to_the_best, random_order
from tgmafia.players.gossip import NO, YES
from tgmafia.players.levels import SKILLS
from tgmafia.players.view import SeatView

# What each of these adds to the merit of voting against a player, when it comes from someone who is wholly trusted.
_A_VOTE = 0.12
"""Without some herding, nearly every vote would be a tie."""
_OPINIONS = {Topic.SUSPECT: 0.06, Topic.VOTE: 0.4, Topic.TRUST: -0.06}
_A_PERSONS_OPINION = 0.15
"""On top of that, since a person may have seen what no computer can."""
_HIS_OWN_WORD = 0.2
_AN_ALLYS_VOTE = 0.2
_A_HUMAN_ALLYS_VOTE = 3.0
_A_DANGEROUS_ENEMY = 0.15
_LOYALTY = 0.5
"""What an outsider takes off for an ally. One whom the table has all but condemned is still worth his vote."""
_UTTER_LOYALTY = 4.0
_WORTH_CHANGING = 0.4

_KEEPS_HIS_DISTANCE = 0.3
"""The chance that an outsider treats an ally with no vote against him like anyone else."""
_BENEFIT_OF_DOUBT = 0.25
"""He acquits a player whose enmity is this far below that of the average stranger."""
_A_DIVIDED_TABLE = 0.25
"""Where this share of verdicts is a no, an outsider's verdict may decide, and does not stand out."""
_VERDICTS_ASSUMED = 4


def vote(view: SeatView, beliefs: Beliefs, forms: Sequence[Form], lot: Lot) -> Give | None:
    """None if he stands by the vote that he has cast."""
    standing = next((order for order in view.own_orders if order.slot == forms[0].action.slot), None)
    for form in forms:
        field = form.field()
        choices = field.choices if field else ()
        if seats := [choice for choice in choices if isinstance(choice, int)]:
            if form.action.intent is Intent.HELP:
                merits = _merits_of_electing(view, beliefs, seats)
            else:
                merits = merits_of_accusing(view, beliefs, seats, None if standing else lot)
            if standing and standing.targets:
                lead = max(merits.values()) - merits.get(standing.target, FRIEND)
                if lead < _WORTH_CHANGING or not _has_news(view):
                    return None
            return Give(view.seat, form.action.id, (lean_to_the_best(merits, lot, SKILLS[view.level].whim),))
        if YES in choices and NO in choices and view.gossip.accused:
            order = Give(view.seat, form.action.id, (_verdict(view, beliefs, view.gossip.accused),))
            return None if standing and standing.args == order.args else order
    return None if standing else random_order(lot.pick(forms), lot)


def merits_of_accusing(view: SeatView, beliefs: Beliefs, seats: Sequence[Seat], lot: Lot | None) -> dict[Seat, float]:
    """An outsider starts from what the table thinks, so as not to stand out."""
    shown = beliefs.as_a_townsman
    merits = {seat: shown[seat] for seat in seats}
    for (speaker, target), topic in view.gossip.opinions.items():
        if target in merits:
            merits[target] += _sway(view, beliefs, speaker, topic)
    against: set[Seat] = set()
    for order in view.votes:
        choice = order.args[0] if order.args else None
        if isinstance(choice, int) and choice in merits:
            against.add(choice)
            if order.seat in view.allies:
                merits[choice] += _A_HUMAN_ALLYS_VOTE if order.seat in view.humans else _AN_ALLYS_VOTE
            else:
                merits[choice] += _A_VOTE * _trust(beliefs, order.seat)
    if not beliefs.is_outsider:
        return {seat: merit - _UTTER_LOYALTY * _is_spared(view, beliefs, seat) for seat, merit in merits.items()}
    may_betray = SKILLS[view.level].bluffs and not beliefs.is_last_chance
    is_distant = may_betray and lot is not None and lot.chance(_KEEPS_HIS_DISTANCE)
    for seat in seats:
        friendship = (ENEMY - beliefs.enmity[seat]) / 2
        if not is_distant or seat in against:
            merits[seat] -= friendship * (_LOYALTY if may_betray else _utter_loyalty(view, seat))
        merits[seat] += _A_DANGEROUS_ENEMY * (1 - friendship) * beliefs.power_of(seat)
    return merits


def _is_spared(view: SeatView, beliefs: Beliefs, seat: Seat) -> bool:
    return beliefs.is_friend(seat) and not _is_led_against(view, seat)


def _utter_loyalty(view: SeatView, seat: Seat) -> float:
    return 0.0 if _is_led_against(view, seat) else _UTTER_LOYALTY


def _is_led_against(view: SeatView, seat: Seat) -> bool:
    return any(vote.seat in view.allies and vote.seat in view.humans and vote.args == (seat,) for vote in view.votes)


def _has_news(view: SeatView) -> bool:
    return bool(view.votes or view.said)


def _merits_of_electing(view: SeatView, beliefs: Beliefs, seats: Sequence[Seat]) -> dict[Seat, float]:
    votes = Counter(order.args for order in view.votes)
    return {seat: _A_VOTE * votes[seat,] - beliefs.enmity[seat] for seat in seats}


def _sway(view: SeatView, beliefs: Beliefs, speaker: Seat, topic: Topic) -> float:
    sign = -1 if topic is Topic.TRUST else 1
    if speaker == view.seat:
        return sign * _HIS_OWN_WORD
    weight = _OPINIONS[topic] + sign * _A_PERSONS_OPINION * (speaker in view.humans)
    return weight * _trust(beliefs, speaker)


def _trust(beliefs: Beliefs, seat: Seat) -> float:
    return (ENEMY - beliefs.as_a_townsman[seat]) / 2


def _verdict(view: SeatView, beliefs: Beliefs, accused: Seat) -> str:
    for order in view.votes:
        if order.seat in view.allies and order.seat in view.humans and order.args in ((YES,), (NO,)):
            return str(order.args[0])
    if beliefs.is_outsider and (not SKILLS[view.level].bluffs or beliefs.is_last_chance or _is_divided(view)):
        return YES if beliefs.enmity[accused] >= 0 else NO
    shown = beliefs.as_a_townsman
    strangers = [shown[seat] for seat in view.living if FRIEND < round(shown[seat], 6) < ENEMY] or [0.0]
    bar = min(0.0, sum(strangers) / len(strangers) - _BENEFIT_OF_DOUBT)
    return YES if shown[accused] > max(bar, FRIEND + _BENEFIT_OF_DOUBT / 2) else NO


def _is_divided(view: SeatView) -> bool:
    """By the strangers' verdicts: those of this trial, and those of the earlier ones that went against most."""
    trials: dict[Seat | None, list[bool]] = {}
    for stance in view.gossip.stances:
        if stance.is_verdict and stance.voter not in view.allies:
            trials.setdefault(stance.target, []).append(stance.is_against)
    trials[None] = [order.args == (YES,) for order in view.votes if order.seat not in view.allies]
    dissent = sum([min(each.count(True), each.count(False)) for each in trials.values()])
    return dissent >= _A_DIVIDED_TABLE * max(sum(map(len, trials.values())), _VERDICTS_ASSUMED)

"""How a computer player votes."""

from collections import Counter
from collections.abc import Sequence
from math import inf

from tgmafia.engine import Form, Give, Intent, Lot, Seat, Topic
from tgmafia.players.beliefs import ENEMY, FRIEND, Beliefs
from tgmafia.players.chance import lean_to_the_best, random_order
from tgmafia.players.gossip import NO, YES
from tgmafia.players.levels import SKILLS
from tgmafia.players.reasons import rivals_of
from tgmafia.players.view import SeatView

Merits = dict[Seat, float]

# What each of these adds to the merit of voting against a player, when it comes from someone who is wholly trusted.
_A_VOTE = 0.12
"""Without some herding, nearly every vote would be a tie."""
_OPINIONS = {Topic.SUSPECT: 0.06, Topic.VOTE: 0.4, Topic.TRUST: -0.06}
_A_PERSONS_OPINION = 0.15
"""On top of that, since a person may have seen what no computer can."""
_IN_PLACE_OF_A_REPORT = 2.5
_HIS_OWN_WORD = 0.2
_AN_ALLYS_VOTE = 0.2
_A_HUMAN_ALLYS_VOTE = 4.0
_A_BELIEVED_CLAIM = -0.5
"""If it is false, the true holder of the role will say so."""
_UTTER_LOYALTY = -3.0

# The same, for an outsider alone.
_A_DANGEROUS_ENEMY = 0.15
_A_FATAL_MISTAKE = 0.3
"""A townsman's vote on another, when one wrong hanging would end the game."""
_LOYALTY, _A_BLOCS_LOYALTY = -0.1, -0.7
"""An ally whom the table has all but condemned is still worth his vote."""
_DISTANCE = 0.8
"""Now and then he votes for an ally who is in no danger, so as to look innocent when either is shown."""
_KEEPS_HIS_DISTANCE = 0.7
_A_SAFE_LEAD = 2

_AN_UNLIKELY_ENEMY, _A_LIKELY_ENEMY = -0.7, 0.2
_BELIEVED = -0.25
"""The enmity below which a claim is believed."""
_OUT_OF_REACH = 0.4
"""An ally who is this far ahead cannot be saved, and to try would only name the rest."""
_WORTH_CHANGING = 0.4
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
                merits = merits_of_accusing(view, beliefs, seats)
            if standing and standing.targets:
                lead = max(merits.values()) - merits.get(standing.target, -inf)
                if lead < _WORTH_CHANGING or not (view.votes or view.said):
                    return None
            return Give(view.seat, form.action.id, (lean_to_the_best(merits, lot, SKILLS[view.level].whim),))
        if YES in choices and NO in choices and view.gossip.accused:
            order = Give(view.seat, form.action.id, (_verdict(view, beliefs, view.gossip.accused),))
            return None if standing and standing.args == order.args else order
    return None if standing else random_order(lot.pick(forms), lot)


def merits_of_accusing(view: SeatView, beliefs: Beliefs, seats: Sequence[Seat]) -> Merits:
    """An outsider starts from what the table thinks, so as not to stand out."""
    shown, gossip = beliefs.as_a_townsman, view.gossip
    merits = _by_belief(view, beliefs, seats)
    for (speaker, target), topic in gossip.opinions.items():
        if target in merits:
            merits[target] += _sway(view, shown, speaker, topic)
    against = _follow_votes(view, shown, merits)
    if beliefs.is_outsider:
        return _for_an_outsider(view, beliefs, merits, against)
    for seat in (*view.allies, *view.clues):
        if seat in merits and beliefs.is_friend(seat):
            merits[seat] += _UTTER_LOYALTY
    return merits


def _by_belief(view: SeatView, beliefs: Beliefs, seats: Sequence[Seat]) -> Merits:
    shown = beliefs.as_a_townsman
    # Where nobody is likely an enemy, a small difference between two suspects says more.
    likeliest = max([_AN_UNLIKELY_ENEMY, *map(shown.__getitem__, seats)])
    scale = (_A_LIKELY_ENEMY - FRIEND) / (min(likeliest, _A_LIKELY_ENEMY) - FRIEND)
    merits = {seat: scale * shown[seat] for seat in seats}
    if prejudice := SKILLS[view.level].prejudice:
        hunches = view.gossip.hunches_of(view.seat)
        for seat in merits:
            merits[seat] += prejudice * hunches[seat] * (1 - shown[seat] ** 2)
    for seat in view.gossip.claimed_on:
        if seat in merits:
            merits[seat] += _for_a_claimant(view, beliefs, seat)
    return merits


def _for_a_claimant(view: SeatView, beliefs: Beliefs, seat: Seat) -> float:
    enmity, rivals = beliefs.as_a_townsman[seat], rivals_of(view.gossip, seat)
    if not rivals:
        return _A_BELIEVED_CLAIM * (enmity < _BELIEVED)
    # To lose such a contest by a whim would feel unfair to a person.
    if beliefs.is_outsider or any(each in view.humans for each in (seat, *rivals)):
        return 0.0
    return SKILLS[view.level].gullibility * view.gossip.hunches_of(view.seat)[seat] * (1 - enmity**2)


def _follow_votes(view: SeatView, shown: Merits, merits: Merits) -> set[Seat]:
    """Adds the standing votes to the merits, and returns those whom a stranger has voted against."""
    against: set[Seat] = set()
    for order in view.votes:
        choice = order.args[0] if order.args else None
        if not isinstance(choice, int) or choice not in merits:
            continue
        if order.seat not in view.allies:
            against.add(choice)
            merits[choice] += _A_VOTE * (ENEMY - shown[order.seat]) / 2
        elif order.seat in view.humans:
            merits[choice] += _A_HUMAN_ALLYS_VOTE
        elif choice not in view.allies:
            merits[choice] += _AN_ALLYS_VOTE
    return against


def _for_an_outsider(view: SeatView, beliefs: Beliefs, merits: Merits, against: set[Seat]) -> Merits:
    goes_for_the_win = beliefs.is_last_chance and not _is_hopeless(view, merits)
    may_betray = SKILLS[view.level].bluffs and not goes_for_the_win
    is_a_bloc = view.gossip.deck.is_a_bloc
    usual = _UTTER_LOYALTY if not may_betray else _A_BLOCS_LOYALTY if is_a_bloc else _LOYALTY
    votes = [order.target for order in view.votes if order.targets]
    is_safe = max(map(votes.count, votes), default=0) >= _A_SAFE_LEAD
    is_distant = may_betray and is_safe and not is_a_bloc and view.gossip.mood_of(view.seat) < _KEEPS_HIS_DISTANCE
    for seat in merits:
        friendship = (ENEMY - beliefs.enmity[seat]) / 2
        loyalty = _DISTANCE if is_distant and seat not in votes else usual
        is_fatal = goes_for_the_win and seat in against
        merits[seat] += friendship * loyalty + (1 - friendship) * _A_FATAL_MISTAKE * is_fatal
    for seat in view.gossip.claimed_on:
        if seat in merits and not beliefs.is_friend(seat):
            merits[seat] += _A_DANGEROUS_ENEMY * beliefs.power_of(seat)
    return merits


def _is_hopeless(view: SeatView, merits: Merits) -> bool:
    best = max(merits, key=merits.__getitem__)
    others = [merit for seat, merit in merits.items() if seat not in view.allies]
    return best in view.allies and merits[best] - max(others, default=-inf) > _OUT_OF_REACH


def _merits_of_electing(view: SeatView, beliefs: Beliefs, seats: Sequence[Seat]) -> Merits:
    votes = Counter(order.args for order in view.votes)
    return {seat: _A_VOTE * votes[seat,] - beliefs.enmity[seat] for seat in seats}


def _sway(view: SeatView, shown: Merits, speaker: Seat, topic: Topic) -> float:
    sign = -1 if topic is Topic.TRUST else 1
    if speaker == view.seat:
        return sign * _HIS_OWN_WORD
    weight = _OPINIONS[topic] + sign * _A_PERSONS_OPINION * (speaker in view.humans)
    # Where checks may not be reported, a call to vote is all that a player who knows can say.
    if topic is Topic.VOTE and not view.may_report:
        weight *= _IN_PLACE_OF_A_REPORT
    return weight * (ENEMY - shown[speaker]) / 2


def _verdict(view: SeatView, beliefs: Beliefs, accused: Seat) -> str:
    for order in view.votes:
        if order.seat in view.allies and order.seat in view.humans and order.args in ((YES,), (NO,)):
            return str(order.args[0])
    shown = beliefs.as_a_townsman
    if beliefs.is_outsider and (not SKILLS[view.level].bluffs or _may_decide(view, beliefs, accused)):
        return YES if beliefs.enmity[accused] >= 0 else NO
    if accused in view.gossip.claimed_on and (leaning := _for_a_claimant(view, beliefs, accused)):
        if not rivals_of(view.gossip, accused):
            return NO
        if leaning > 0:
            return YES
    strangers = [shown[seat] for seat in view.living if abs(shown[seat]) < ENEMY - 1e-6] or [0.0]
    bar = min(0.0, sum(strangers) / len(strangers) - _BENEFIT_OF_DOUBT)
    return YES if shown[accused] > max(bar, FRIEND + _BENEFIT_OF_DOUBT / 2) else NO


def _may_decide(view: SeatView, beliefs: Beliefs, accused: Seat) -> bool:
    """Whether an outsider's verdict may turn the trial. Otherwise it would give him away for nothing."""
    if not beliefs.is_friend(accused):
        return beliefs.is_last_chance or _is_divided(view)
    jurors, voted = len(view.living) - 1, {order.seat: order.args for order in view.votes}
    against = [seat for seat, args in voted.items() if args == (NO,) and seat not in view.allies]
    return 2 * (len(against) + len(view.allies) - 1) >= jurors or _is_divided(view)


def _is_divided(view: SeatView) -> bool:
    """By the strangers' verdicts: those of this trial, and those of the earlier ones that went against most."""
    trials: dict[Seat | None, list[bool]] = {}
    for stance in view.gossip.stances:
        if stance.is_verdict and stance.voter not in view.allies:
            trials.setdefault(stance.target, []).append(stance.is_against)
    trials[None] = [order.args == (YES,) for order in view.votes if order.seat not in view.allies]
    dissent = sum([min(each.count(True), each.count(False)) for each in trials.values()])
    return dissent >= _A_DIVIDED_TABLE * max(sum(map(len, trials.values())), _VERDICTS_ASSUMED)

"""What a computer player says when he has the floor."""

from collections import Counter

from tgmafia.engine import Lot, Seat, Statement, Topic
from tgmafia.players.beliefs import Beliefs, beliefs_of
from tgmafia.players.bluffing import bluff
from tgmafia.players.chance import lean_to_the_best
from tgmafia.players.levels import SKILLS
from tgmafia.players.lines import Cue, Line, Occasion
from tgmafia.players.reasons import reason_for, reason_to_trust
from tgmafia.players.revealing import reveal
from tgmafia.players.view import SeatView
from tgmafia.players.voting import merits_of_accusing

_SPEAKERS = 3
"""About so many give an opinion of their own accord each day, whatever the table's size."""
_SPEAKERS_AFTER_NEWS = 2
_CONVINCED = 0.35
"""The enmity from which he calls for a vote, and does not merely suspect."""
_TRUSTED = -0.6
_PRAISES = 0.3
_CALLS_WITHOUT_CAUSE = 0.1
"""The chance that an outsider calls for a vote as if he knew something."""


def choose_lines(view: SeatView, cue: Cue, lot: Lot) -> list[Line]:
    """His lines, in order. With none, he still answers a cue: he protests, declines to say, or takes his leave."""
    beliefs = beliefs_of(view)
    lines = [Line(each) for each in _about_himself(view, beliefs, cue, lot) if each.topic in view.topics]
    # What he has just claimed will change what the table thinks, and he speaks of that when he next has the floor.
    if not lines and (opinion := _opinion(view, beliefs, cue, lot)) and opinion.statement.topic in view.topics:
        lines.append(opinion)
    return lines


def _about_himself(view: SeatView, beliefs: Beliefs, cue: Cue, lot: Lot) -> list[Statement]:
    if Topic.CLAIM not in view.topics:
        return []
    gossip, seat = view.gossip, view.seat
    is_cornered = cue.occasion is Occasion.TRIAL or (cue.occasion is Occasion.ACCUSED and _leads_the_vote(view))
    if beliefs.is_outsider:
        said = bluff(view, beliefs, lot, is_cornered=is_cornered, is_prompted=cue != Cue(Occasion.FLOOR))
    elif cue.occasion is Occasion.LAST_WORDS:
        said = reveal(view, beliefs, is_cornered=view.role in gossip.deck.sleuths)
        said = [each for each in said if each.topic is Topic.REPORT or seat not in gossip.shown]
    else:
        said = reveal(view, beliefs, is_cornered=is_cornered)
    if said or cue.occasion is not Occasion.ASKED:
        return said
    # If those with a plain role named it, whoever did not would stand out.
    role = gossip.claims.get(seat)
    return [Statement(seat, Topic.CLAIM, role=role, side=None if role else gossip.deck.majority)]


def _leads_the_vote(view: SeatView) -> bool:
    votes = Counter(vote.args for vote in (*view.votes, *view.own_orders) if vote.targets)
    own = votes.pop((view.seat,), 0)
    return own > max(1, *votes.values(), 0)


def _opinion(view: SeatView, beliefs: Beliefs, cue: Cue, lot: Lot) -> Line | None:
    gossip = view.gossip
    others = [seat for seat in view.living if seat != view.seat]
    if not others or cue.occasion is Occasion.ASKED or not _wants_to_speak(view, beliefs, cue, lot):
        return None
    if cue.occasion is Occasion.FLOOR and lot.chance(_PRAISES) and (praise := _praise(view, beliefs, others, lot)):
        return praise
    standing = _voted_for(view)
    if standing and not cue.heard:
        target = standing[0]
    else:
        target = lean_to_the_best(merits_of_accusing(view, beliefs, others), lot, SKILLS[view.level].whim)
    is_convinced = beliefs.as_a_townsman[target] >= _CONVINCED
    is_pretending = beliefs.is_outsider and SKILLS[view.level].bluffs and lot.chance(_CALLS_WITHOUT_CAUSE)
    topic = Topic.VOTE if (is_convinced or is_pretending) and gossip.deck.hiding else Topic.SUSPECT
    if gossip.opinions.get((view.seat, target)) in (topic, Topic.VOTE):
        return None
    return Line(Statement(view.seat, topic, target), reason_for(view, target))


def _voted_for(view: SeatView) -> list[Seat]:
    return [order.target for order in view.own_orders if order.targets and order.action in view.gossip.deck.ballots]


def _wants_to_speak(view: SeatView, beliefs: Beliefs, cue: Cue, lot: Lot) -> bool:
    gossip = view.gossip
    if cue.occasion is not Occasion.FLOOR:
        # Nobody would listen to an outsider who has been shown for what he is.
        return not (beliefs.is_outsider and view.seat in gossip.shown)
    if gossip.is_trial:
        return False
    speakers = {speaker for speaker, _ in gossip.opinions}
    if cue.heard:
        return lot.chance(_SPEAKERS_AFTER_NEWS / len(view.living)) or _is_contested(view, cue.heard)
    if view.seat in speakers:
        return False
    # He who knows something speaks up, without saying how he knows.
    if not beliefs.is_outsider and any(
        beliefs.enmity[seat] >= _CONVINCED for seat in view.clues if seat in view.living
    ):
        return True
    return len(speakers) < _SPEAKERS and lot.chance((_SPEAKERS + 1) / len(view.living))


def _is_contested(view: SeatView, heard: Statement) -> bool:
    return view.seat in view.gossip.claimed_on and heard.role == view.gossip.claims.get(view.seat)


def _praise(view: SeatView, beliefs: Beliefs, others: list[Seat], lot: Lot) -> Line | None:
    praised = {target for (_, target), topic in view.gossip.opinions.items() if topic is Topic.TRUST}
    trusted = [seat for seat in others if beliefs.as_a_townsman[seat] <= _TRUSTED and seat not in praised]
    target = lot.pick(trusted) if trusted else None
    reason = reason_to_trust(view, beliefs, target) if target else None
    return Line(Statement(view.seat, Topic.TRUST, target), reason) if reason else None


def chief_suspect(view: SeatView, lot: Lot) -> Seat | None:
    """Whom he names when he is asked."""
    others = [seat for seat in view.living if seat != view.seat]
    standing = _voted_for(view)
    if standing or not others:
        return next(iter(standing), None)
    return lean_to_the_best(merits_of_accusing(view, beliefs_of(view), others), lot, SKILLS[view.level].whim)

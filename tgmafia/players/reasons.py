"""Why a computer player says that he suspects or trusts someone.

A reason rests on what the whole table has seen and heard, so it is true whoever gives it, and a liar's is as good as an
honest player's. The strongest one comes first.
"""

from collections.abc import Iterator
from itertools import chain

from tgmafia.engine import Seat, Topic
from tgmafia.players.beliefs import Beliefs, beliefs_of
from tgmafia.players.gossip import Gossip
from tgmafia.players.lines import Ground, Reason
from tgmafia.players.view import SeatView

_HARDLY_ANYONE_ELSE = 0.3
"""An enmity that only the counts of roles can explain, where nothing else speaks against a player."""


def reason_for(view: SeatView, target: Seat) -> Reason:
    beliefs = beliefs_of(view)
    found = chain(_in_his_words(view, beliefs, target), _in_his_votes(view, beliefs, target))
    return next(found, None) or Reason(Ground.HUNCH)


def reason_to_trust(view: SeatView, beliefs: Beliefs, target: Seat) -> Reason | None:
    gossip = view.gossip
    for speaker, reports in gossip.reports.items():
        if reports.get(target) == gossip.deck.majority and _is_credible(view, beliefs, speaker):
            return Reason(Ground.CHECKED) if speaker == view.seat else Reason(Ground.REPORTED, speaker)
    if target in gossip.claims and target in gossip.claimed_on and not rivals_of(gossip, target):
        return Reason(Ground.UNCONTESTED)
    for voter, other, is_against, is_verdict in reversed(gossip.stances):
        if voter == target and is_against and not is_verdict and _is_shown_outsider(gossip, other):
            return Reason(Ground.HUNTED, other)
    return None


def rivals_of(gossip: Gossip, seat: Seat) -> list[Seat]:
    """Those still in the game who claim his role, if there are not enough of it for all."""
    role = gossip.claims.get(seat)
    if role not in gossip.deck.special:
        return []
    claimants = gossip.claims.items()
    others = [other for other, claim in claimants if claim == role and other != seat and other not in gossip.out]
    return others if len(others) >= gossip.deck.most[role] else []


def has_lied(gossip: Gossip, seat: Seat) -> bool:
    deck, role = gossip.deck, gossip.claims.get(seat, "")
    if role in deck.special and gossip.holders_shown(role) >= deck.most[role] + len(deck.heirs.get(role, ())):
        return True
    return seat in gossip.broken_stories or any(
        target in gossip.shown and (said == deck.majority) != gossip.is_shown_as(target, deck.majority)
        for target, said in gossip.reports.get(seat, {}).items()
    )


def _in_his_words(view: SeatView, beliefs: Beliefs, target: Seat) -> Iterator[Reason]:
    gossip, majority = view.gossip, view.gossip.deck.majority
    rivals = rivals_of(gossip, target)
    if view.seat in rivals:
        yield Reason(Ground.IMPOSTOR)
    if gossip.reports.get(view.seat, {}).get(target, majority) != majority:
        yield Reason(Ground.CHECKED)
    if has_lied(gossip, target) or gossip.reports.get(target, {}).get(view.seat, majority) != majority:
        yield Reason(Ground.LIED)
    for speaker, reports in gossip.reports.items():
        if reports.get(target, majority) != majority and _is_credible(view, beliefs, speaker):
            yield Reason(Ground.REPORTED, speaker)
    if rivals:
        yield Reason(Ground.CONTESTED, rivals[0])


def _in_his_votes(view: SeatView, beliefs: Beliefs, target: Seat) -> Iterator[Reason]:
    gossip = view.gossip
    record = [stance for stance in reversed(gossip.stances) if stance.voter == target]
    for stance in record:
        if not stance.is_against and _is_shown_outsider(gossip, stance.target):
            yield Reason(Ground.DEFENDED, stance.target)
    accused = [stance.target for stance in record if stance.is_against and not stance.is_verdict]
    for seat in accused:
        if gossip.is_shown_as(seat, gossip.deck.majority):
            yield Reason(Ground.ACCUSED, seat)
    for voter, other, is_against, is_verdict in reversed(gossip.stances):
        if other == target and is_against and not is_verdict and voter in gossip.victims[-1:]:
            yield Reason(Ground.MOTIVE, voter)
    voices = [pair for pair, topic in gossip.opinions.items() if topic is not Topic.TRUST]
    voices += [(vote.seat, vote.target) for vote in view.votes if vote.targets]
    if view.seat in accused or (target, view.seat) in voices:
        yield Reason(Ground.GRUDGE)
    yield from (Reason(Ground.AGREES, other) for other, whom in voices if whom == target and other != view.seat)
    if beliefs.suspicion[target] > _HARDLY_ANYONE_ELSE:
        yield Reason(Ground.ELIMINATION)
    if gossip.stances and all(said.statement.seat != target for said in view.said):
        yield Reason(Ground.QUIET)


def _is_credible(view: SeatView, beliefs: Beliefs, speaker: Seat) -> bool:
    return speaker == view.seat or beliefs.as_a_townsman[speaker] < 0


def _is_shown_outsider(gossip: Gossip, seat: Seat) -> bool:
    return seat in gossip.shown and gossip.shown[seat].sides[0] in gossip.deck.hiding

"""What a computer player says of his vote.

It is made from what the whole table knows, never from his view, so a liar and an honest player say the same.
"""

from collections.abc import Sequence

from tgmafia.engine import Order, Seat
from tgmafia.players.gossip import Gossip
from tgmafia.players.lines import Ground, Reason


def reason_for(voter: Seat, target: Seat, gossip: Gossip, votes: Sequence[Order]) -> Reason:
    """The best case that anyone in this seat could make against the target."""
    record = [stance for stance in reversed(gossip.stances) if stance.voter == target]
    for stance in record:
        if not stance.is_against and gossip.is_shown_as(stance.target, gossip.rival):
            return Reason(Ground.DEFENDED, stance.target)
    accused = [stance.target for stance in record if stance.is_against and not stance.is_verdict]
    for seat in accused:
        if gossip.is_shown_as(seat, gossip.majority):
            return Reason(Ground.ACCUSED, seat)
    if voter in accused or any(vote.seat == target and voter in vote.targets for vote in votes):
        return Reason(Ground.GRUDGE)
    first = next((vote.seat for vote in votes if target in vote.targets and vote.seat != voter), None)
    return Reason(Ground.AGREES, first) if first else Reason(Ground.HUNCH)

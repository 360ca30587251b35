"""When a player with nothing to hide says what he is and what he has found."""

from tgmafia.engine import Seat, Statement, Topic
from tgmafia.players.beliefs import Beliefs
from tgmafia.players.levels import SKILLS
from tgmafia.players.view import SeatView

_WORTH_TELLING = 0.75
"""The certainty of a clue that he will report as a result."""
_SHARE_CLEARED = 0.4
"""To clear so many of the living, himself included, is worth his cover too."""
_ENEMIES_FOR_A_FIND = 4
"""A find is worth his cover if there are no more enemies than this for each."""


def reveal(view: SeatView, beliefs: Beliefs, *, is_cornered: bool) -> list[Statement]:
    """His claim, unless he has made it, and the results that he has not yet reported."""
    gossip, seat = view.gossip, view.seat
    is_out = seat in gossip.claimed_on
    if not (is_out or is_cornered or _is_worth_it(view, beliefs)):
        return []
    claim = [] if gossip.claims.get(seat) == view.role else [Statement(seat, Topic.CLAIM, role=view.role)]
    told = gossip.reports.get(seat, {})
    news = {target: side for target, side in results(view).items() if target not in told}
    # Enemies first, in case there is no room for all.
    targets = sorted(news, key=lambda target: news[target] == gossip.deck.majority)[: gossip.nights - len(told)]
    return claim + [Statement(seat, Topic.REPORT, target, side=news[target]) for target in targets]


def results(view: SeatView) -> dict[Seat, str]:
    """What his checks have shown of the living."""
    if view.role not in view.gossip.deck.sleuths:
        return {}
    return {
        seat: clue.sides[0]
        for seat, clue in view.clues.items()
        if clue.certainty >= _WORTH_TELLING and seat in view.living and seat != view.seat
    }


def _is_worth_it(view: SeatView, beliefs: Beliefs) -> bool:
    gossip, deck = view.gossip, view.gossip.deck
    if view.role not in deck.special:
        return False
    if any(_poses_as_him(view, beliefs, seat) for seat in gossip.claimed_on):
        return True
    # With no day to spare, every player who can be ruled out counts.
    if SKILLS[view.level].thinks_ahead and beliefs.is_last_chance and gossip.days:
        return True
    found = results(view)
    if not found or Topic.REPORT not in view.topics:
        return False
    finds = sum([side in deck.hiding for side in found.values()])
    if finds * _ENEMIES_FOR_A_FIND >= round(beliefs.outsiders_alive) or beliefs.is_last_chance:
        return True
    cleared = {seat for seat, side in found.items() if side == deck.majority}
    framed = {seat for each in gossip.reports.values() for seat, side in each.items() if side in deck.hiding}
    return len(cleared) + 1 >= _SHARE_CLEARED * len(view.living) or not cleared.isdisjoint(framed)


def _poses_as_him(view: SeatView, beliefs: Beliefs, seat: Seat) -> bool:
    return seat in view.living and view.role in view.gossip.roles_implied(seat) and beliefs.enmity[seat] > 0

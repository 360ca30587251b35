"""When an outsider claims a role that he does not have, and how he keeps to that story.

The story is what he has said aloud, so nothing else has to be remembered.
"""

from tgmafia.engine import Lot, Seat, Statement, Topic
from tgmafia.players.beliefs import Beliefs
from tgmafia.players.chance import lean_to_the_best
from tgmafia.players.levels import SKILLS
from tgmafia.players.reasons import has_lied
from tgmafia.players.view import SeatView

# The chances that he claims a role that matters.
_WHEN_CORNERED = 0.6
_WHEN_REPORTED = 0.4
_AT_THE_LAST_CHANCE = 0.2
_UNPROMPTED = 0.02

_FRAMES = 0.4
"""The chance that a made-up result names an enemy, when nothing hangs on it."""
_WHIM = 0.2


def bluff(view: SeatView, beliefs: Beliefs, lot: Lot, *, is_cornered: bool, is_prompted: bool) -> list[Statement]:
    gossip, seat = view.gossip, view.seat
    if seat not in view.living:
        return []
    if seat in gossip.claimed_on:
        return _results(view, beliefs, lot, gossip.claims.get(seat, ""))
    if role := _role_to_claim(view, beliefs, lot, is_cornered=is_cornered, is_prompted=is_prompted):
        reports = _results(view, beliefs, lot, role)
        return [Statement(seat, Topic.CLAIM, role=role), *reports]
    if is_cornered and seat not in gossip.claims and gossip.deck.plain:
        return [Statement(seat, Topic.CLAIM, role=min(gossip.deck.plain))]
    return []


def _role_to_claim(view: SeatView, beliefs: Beliefs, lot: Lot, *, is_cornered: bool, is_prompted: bool) -> str | None:
    gossip, deck = view.gossip, view.gossip.deck
    if not SKILLS[view.level].bluffs or view.seat in gossip.claims:
        return None
    by_allies = {role for seat, role in gossip.claims.items() if seat in view.allies}
    free = [role for role in deck.special if gossip.holders_shown(role) < deck.most[role] and role not in by_allies]
    sleuths = [role for role in free if role in deck.sleuths]
    for speaker, reports in gossip.reports.items():
        if reports.get(view.seat) in deck.hiding and speaker in view.living and gossip.claims.get(speaker) in sleuths:
            return gossip.claims[speaker] if is_prompted and lot.chance(_WHEN_REPORTED) else None
    unclaimed = [role for role in free if role not in gossip.claims.values()]
    if is_cornered:
        # A role that may not have been dealt may never be contested.
        safest = [role for role in unclaimed if not deck.least[role]] or unclaimed
        return lot.pick(safest) if safest and lot.chance(_WHEN_CORNERED) else None
    sleuths = [role for role in sleuths if role in unclaimed]
    if is_prompted or not sleuths or not gossip.nights or gossip.accused or Topic.REPORT not in view.topics:
        return None
    return lot.pick(sleuths) if lot.chance(_AT_THE_LAST_CHANCE if beliefs.is_last_chance else _UNPROMPTED) else None


def _results(view: SeatView, beliefs: Beliefs, lot: Lot, role: str) -> list[Statement]:
    """One new result after each night, as a true holder of the role would have."""
    gossip, deck = view.gossip, view.gossip.deck
    told = gossip.reports.get(view.seat, {})
    due = min(gossip.nights, gossip.nights - gossip.claimed_on.get(view.seat, gossip.nights) + 1)
    unchecked = [seat for seat in view.living if seat != view.seat and seat not in told and seat not in gossip.shown]
    if role not in deck.sleuths or len(told) >= due or not unchecked or has_lied(gossip, view.seat):
        return []
    framed = sum([side in deck.hiding and seat in view.living for seat, side in told.items()])
    strangers = [seat for seat in unchecked if not beliefs.is_friend(seat)]
    has_room = bool(strangers) and framed < round(beliefs.outsiders_alive)
    if has_room and (beliefs.is_last_chance or lot.chance(_FRAMES)):
        return [Statement(view.seat, Topic.REPORT, _most_suspected(beliefs, strangers, lot), side=deck.rival)]
    # He does not vouch for one whom he is about to call an impostor, or who has been reported.
    safe = [seat for seat in unchecked if seat not in gossip.claimed_on and beliefs.suspicion[seat] < 0]
    return [Statement(view.seat, Topic.REPORT, lot.pick(safe), side=deck.majority)] if safe else []


def _most_suspected(beliefs: Beliefs, seats: list[Seat], lot: Lot) -> Seat:
    return lean_to_the_best({seat: beliefs.suspicion[seat] for seat in seats}, lot, _WHIM)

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
_WHEN_CORNERED = 0.5
_WHEN_REPORTED = 0.4
_TO_CONTEST_AT_THE_LAST_CHANCE = 0.9
_AT_THE_LAST_CHANCE = 0.05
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
        return [Statement(seat, Topic.CLAIM, role=gossip.deck.plain)]
    return []


def _role_to_claim(view: SeatView, beliefs: Beliefs, lot: Lot, *, is_cornered: bool, is_prompted: bool) -> str | None:
    gossip, deck = view.gossip, view.gossip.deck
    if not SKILLS[view.level].bluffs or view.seat in gossip.claims:
        return None
    by_allies = {role for seat, role in gossip.claims.items() if seat in view.allies}
    free = [role for role in deck.special if gossip.holders_shown(role) < deck.most[role] and role not in by_allies]
    sleuths = [role for role in free if role in deck.sleuths]
    if is_prompted and (contested := _role_to_contest(view, beliefs, free)):
        return contested
    unclaimed = [role for role in free if role not in gossip.claims.values()]
    if view.role in deck.want_to_hang:
        sure_to_be_contested = [role for role in unclaimed if deck.least[role]]
        return lot.pick(sure_to_be_contested) if sure_to_be_contested and gossip.nights and not is_cornered else None
    if is_cornered:
        # A role that may not have been dealt may never be contested.
        safest = [role for role in unclaimed if not deck.least[role]] or unclaimed
        return lot.pick(safest) if safest and _dares(view, _WHEN_CORNERED) else None
    sleuths = [role for role in sleuths if role in unclaimed]
    if is_prompted or not sleuths or not gossip.nights or gossip.is_trial or Topic.REPORT not in view.topics:
        return None
    return lot.pick(sleuths) if lot.chance(_AT_THE_LAST_CHANCE if beliefs.is_last_chance else _UNPROMPTED) else None


def _role_to_contest(view: SeatView, beliefs: Beliefs, free: list[str]) -> str | None:
    """It costs him his life once the truth is out, so he does it when he is lost anyway, or one day would do."""
    gossip, deck = view.gossip, view.gossip.deck
    for speaker, night in gossip.claimed_on.items():
        role = next((role for role in gossip.roles_implied(speaker) if role in free), None)
        if role is None or speaker not in view.living or speaker in view.allies:
            continue
        reported = [seat for seat, side in gossip.reports.get(speaker, {}).items() if side in deck.hiding]
        if view.seat in reported:
            return (
                role
                if _dares(view, _TO_CONTEST_AT_THE_LAST_CHANCE if beliefs.is_last_chance else _WHEN_REPORTED)
                else None
            )
        if night == gossip.nights and view.allies.isdisjoint(reported) and beliefs.is_last_chance:
            is_among_rivals = not view.allies.isdisjoint(gossip.claimed_on)
            return role if not is_among_rivals and _dares(view, _TO_CONTEST_AT_THE_LAST_CHANCE) else None
    return None


def _dares(view: SeatView, chance: float) -> bool:
    """By his character and not by lot, or he would always dare if he were asked often enough."""
    return (view.gossip.hunches_of(view.seat)[view.seat] + 1) / 2 < chance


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
    # Whom he frames knows him for a liar, and against a rival, now or to come, he needs every vote.
    is_contested = any(role in gossip.roles_implied(seat) for seat in strangers if seat in gossip.claimed_on)
    is_contested = is_contested or (beliefs.is_last_chance and deck.least[role] > gossip.holders_shown(role))
    if has_room and not is_contested and (beliefs.is_last_chance or lot.chance(_FRAMES)):
        return [Statement(view.seat, Topic.REPORT, _most_suspected(beliefs, strangers, lot), side=deck.rival)]
    # He does not vouch for one whom he is about to call an impostor, or who has been reported.
    safe = [seat for seat in unchecked if seat not in gossip.claimed_on and beliefs.suspicion[seat] < 0]
    return [Statement(view.seat, Topic.REPORT, lot.pick(safe), side=deck.majority)] if safe else []


def _most_suspected(beliefs: Beliefs, seats: list[Seat], lot: Lot) -> Seat:
    return lean_to_the_best({seat: beliefs.suspicion[seat] for seat in seats}, lot, _WHIM)

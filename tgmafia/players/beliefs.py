"""Whom one seat takes for a friend and whom for an enemy, by the deals that fit what it knows."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import TypeVar

from tgmafia.engine import Seat
from tgmafia.players import likelihoods
from tgmafia.players.odds import Deals, Evidence, Known, weigh
from tgmafia.players.view import SeatView

T = TypeVar("T")

FRIEND, ENEMY = -1.0, 1.0

_LEAST_SAMPLE = 50
"""If what he knows leaves less than this of the table's sample of deals, he draws one of his own."""
_BELIEVED = 0.6
_SURE = 1e-9


def beliefs_of(view: SeatView) -> "Beliefs":
    """The same ones for as long as he learns nothing."""
    key = view.seat, view.role, view.side, view.allies, view.living, *view.clues.values(), *view.recruits.items()
    conclusions = view.gossip.conclusions
    beliefs: Beliefs = conclusions.get(key) or conclusions.setdefault(key, Beliefs(view))
    return beliefs


class Beliefs:
    def __init__(self, view: SeatView) -> None:
        self._view, self._gossip, self._deck = view, view.gossip, view.gossip.deck
        self.is_outsider = view.side in self._deck.hiding
        self._joined = tuple([view.recruits.get(side, 0) for side in self._deck.sides]) if view.recruits else ()
        self._secrets = _secrets_of(view)
        self._key = self._joined, *self._secrets.known.items(), *self._secrets.sides.items()
        self._roles: dict[Seat, str | None] = {}

    @cached_property
    def deals(self) -> Deals:
        return self._once(("deals", self._key), self._weigh)

    @cached_property
    def enmity(self) -> dict[Seat, float]:
        """For each seat, from `FRIEND` to `ENEMY`."""
        side = self._view.side
        return self._once(("enmity", side, self._key), lambda: self._toward(self.deals, side))

    @cached_property
    def suspicion(self) -> dict[Seat, float]:
        """The enmity of an onlooker who wishes the majority well."""
        return self._once(("suspicion", self._joined), lambda: self._toward(self._public, self._deck.majority))

    @property
    def as_a_townsman(self) -> dict[Seat, float]:
        """The enmity that he shows."""
        return self.suspicion if self.is_outsider else self.enmity

    @cached_property
    def outsiders_alive(self) -> float:
        hiding = tuple([float(side in self._deck.hiding) for side in self._deck.sides])
        if self._view.side == self._deck.majority and not self._deck.neutral_sides:
            return sum([self.enmity[seat] - FRIEND for seat in self._view.living]) / (ENEMY - FRIEND)
        return sum(self.deals.expected(self._view.living, hiding).values())

    @property
    def is_last_chance(self) -> bool:
        """Whether one wrong hanging and one night would leave the majority outnumbered."""
        return len(self._view.living) - 2 <= 2 * round(self.outsiders_alive)

    def is_sure_of(self, seat: Seat) -> bool:
        return seat in self._secrets.known or seat in self._gossip.shown or ENEMY - abs(self.enmity[seat]) < _SURE

    def is_friend(self, seat: Seat) -> bool:
        return self.enmity[seat] < FRIEND + _SURE

    def role_of(self, seat: Seat) -> str | None:
        """The role that he knows for a player, or believes on his word."""
        if seat not in self._roles:
            self._roles[seat] = self._view.role if seat == self._view.seat else self._role_of_another(seat)
        return self._roles[seat]

    def power_of(self, seat: Seat) -> float:
        return self._deck.power.get(self.role_of(seat) or "", 0.0)

    def _role_of_another(self, seat: Seat) -> str | None:
        clue = self._gossip.shown.get(seat) or self._view.clues.get(seat)
        if clue and clue.role:
            return clue.role
        if seat not in self._gossip.claimed_on:
            return None
        (fit,) = self._gossip.evidence.roles[seat]
        chance = self._once(("role", seat, self._key), lambda: self.deals.chance_of_role(seat, fit.roles))
        return self._gossip.claims.get(seat, fit.roles[0]) if chance >= _BELIEVED else None

    def _toward(self, deals: Deals, side: str) -> dict[Seat, float]:
        values = self._deck.hostility.get(side) or (ENEMY,) * len(self._deck.sides)
        return deals.expected(range(1, self._deck.size + 1), values)

    @property
    def _public(self) -> Deals:
        return self._once(("public", self._joined), lambda: self._from_scratch(self._gossip.evidence))

    def _weigh(self) -> Deals:
        deals = self._public.given(self._secrets)
        if deals.total and (deals.is_exact or deals.effective_size >= _LEAST_SAMPLE):
            return deals
        return self._from_scratch(self._gossip.evidence.joined(self._secrets))

    def _from_scratch(self, evidence: Evidence) -> Deals:
        lineups = self._deck.lineups
        return weigh(lineups.after_recruiting(self._joined) if self._joined else lineups, evidence, self._gossip.salt)

    def _once(self, key: Hashable, work_out: Callable[[], T]) -> T:
        conclusions = self._gossip.conclusions
        if key not in conclusions:
            conclusions[key] = work_out()
        found: T = conclusions[key]
        return found


def _secrets_of(view: SeatView) -> Evidence:
    deck, secrets = view.gossip.deck, Evidence()
    for seat, clue in view.clues.items():
        side = clue.sides[0]
        if (
            clue.certainty == 1
            and clue.sides == (side,)
            and side in deck.number
            and (clue.role or not deck.doubt[side])
        ):
            secrets.known[seat] = Known(deck.number[side], clue.role)
        else:
            secrets.sides[seat] = likelihoods.of_clue(deck, clue)
    if (own := deck.number.get(view.side)) is not None:
        for seat in sorted(view.allies):
            secrets.known[seat] = Known(own)
        # Leaving out a role that would change nothing lets those who know the same share one weighing.
        matters = len(deck.lineups.all) > 1 or (view.gossip.claimed_on and view.side not in deck.hiding)
        secrets.known[view.seat] = Known(own, view.role if matters else None)
    return secrets

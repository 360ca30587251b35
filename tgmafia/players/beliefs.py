"""Whom one seat takes for a friend and whom for an enemy, by the deals that fit what it knows."""

from collections.abc import Hashable
from functools import cached_property
from typing import Any

from tgmafia.engine import Seat
from tgmafia.players import likelihoods
from tgmafia.players.gossip import Gossip
from tgmafia.players.odds import Deals, Evidence, Known, after_recruiting, weigh
from tgmafia.players.view import SeatView

FRIEND, ENEMY = -1.0, 1.0

_LEAST_SAMPLE = 30
"""If what he knows leaves less than this of the table's sample of deals, he draws one of his own."""
_BELIEVED = 0.6
_SURE = 1e-9


def beliefs_of(view: SeatView) -> "Beliefs":
    """The same ones for as long as he learns nothing."""
    key = view.seat, view.role, view.side, view.allies, view.living, *view.clues.values(), *view.recruits.items()
    conclusions = view.gossip.conclusions
    beliefs: Beliefs = conclusions.get(key) or conclusions.setdefault(key, Beliefs(view))
    return beliefs


class _Weighing:
    """The deals that fit some evidence, and what has been asked of them. All who know the same share one."""

    def __init__(self, gossip: Gossip, deals: Deals) -> None:
        self.deals, self._gossip = deals, gossip
        self._answers: dict[Hashable, Any] = {}

    def toward(self, side: str) -> dict[Seat, float]:
        deck = self._gossip.deck
        if side not in self._answers:
            values = deck.hostility.get(side) or (ENEMY,) * len(deck.sides)
            self._answers[side] = self.deals.expected(values)
        enmity: dict[Seat, float] = self._answers[side]
        return enmity

    def chances_of(self, side: str) -> dict[Seat, float]:
        return self.deals.expected(tuple([float(each == side) for each in self._gossip.deck.sides]))

    def believes(self, claimant: Seat) -> bool:
        if claimant not in self._answers:
            chance = self.deals.chance_of_role(claimant, self._gossip.roles_implied(claimant))
            self._answers[claimant] = chance >= _BELIEVED
        return bool(self._answers[claimant])


class Beliefs:
    """Nothing is weighed until it is asked for, since most who have the floor say nothing."""

    def __init__(self, view: SeatView) -> None:
        self._view, self._gossip, self._deck = view, view.gossip, view.gossip.deck
        self.is_outsider = view.side in self._deck.hiding
        self._joined = tuple([view.recruits.get(side, 0) for side in self._deck.sides]) if view.recruits else ()

    @cached_property
    def enmity(self) -> dict[Seat, float]:
        """For each seat, from `FRIEND` to `ENEMY`."""
        return self._own.toward(self._view.side)

    @cached_property
    def suspicion(self) -> dict[Seat, float]:
        """The enmity of an onlooker who wishes the majority well."""
        return self._public().toward(self._deck.majority)

    @cached_property
    def as_a_townsman(self) -> dict[Seat, float]:
        """The enmity that he shows."""
        return self.suspicion if self.is_outsider else self.enmity

    @cached_property
    def outsiders_alive(self) -> float:
        """Of his own side if that hides, and otherwise of the majority's main rival."""
        chances = self._own.chances_of(self._view.side if self.is_outsider else self._deck.rival)
        return sum([chances[seat] for seat in self._view.living])

    @property
    def is_last_chance(self) -> bool:
        """Whether one wrong hanging and one night would make them half of the table."""
        return len(self._view.living) - 2 <= 2 * round(self.outsiders_alive)

    def is_sure_of(self, seat: Seat) -> bool:
        return seat in self._view.allies or seat in self._gossip.shown or ENEMY - abs(self.enmity[seat]) < _SURE

    def is_friend(self, seat: Seat) -> bool:
        return self.enmity[seat] < FRIEND + _SURE

    def role_of(self, seat: Seat) -> str | None:
        """The role that he knows for a player, or believes on his word."""
        view, gossip = self._view, self._gossip
        if seat == view.seat:
            return view.role
        clue = gossip.shown.get(seat) or view.clues.get(seat)
        if clue and clue.role:
            return clue.role
        if seat in gossip.claimed_on and self._own.believes(seat):
            return gossip.claims.get(seat) or gossip.roles_implied(seat)[0]
        return None

    def power_of(self, seat: Seat) -> float:
        return self._deck.power.get(self.role_of(seat) or "", 0.0)

    def _public(self) -> _Weighing:
        conclusions, key = self._gossip.conclusions, ("public", self._joined)
        if key not in conclusions:
            conclusions[key] = _Weighing(self._gossip, self._from_scratch(self._gossip.evidence))
        public: _Weighing = conclusions[key]
        return public

    @cached_property
    def _own(self) -> _Weighing:
        conclusions, secrets = self._gossip.conclusions, _secrets_of(self._view)
        key = self._joined, *secrets.known.items(), *secrets.sides.items()
        if key not in conclusions:
            conclusions[key] = _Weighing(self._gossip, self._weigh(secrets))
        own: _Weighing = conclusions[key]
        return own

    def _weigh(self, secrets: Evidence) -> Deals:
        deals = self._public().deals.given(secrets)
        if deals.total and (deals.is_exact or deals.effective_size >= _LEAST_SAMPLE):
            return deals
        return self._from_scratch(self._gossip.evidence.joined(secrets))

    def _from_scratch(self, evidence: Evidence) -> Deals:
        lineups = self._deck.lineups
        return weigh(after_recruiting(lineups, self._joined) if self._joined else lineups, evidence, self._gossip.salt)


def _secrets_of(view: SeatView) -> Evidence:
    deck, secrets = view.gossip.deck, Evidence()
    for seat, clue in view.clues.items():
        side = clue.sides[0]
        is_sure = clue.certainty == 1 and clue.sides == (side,) and side in deck.number
        if is_sure and (clue.role or not deck.doubt[side]):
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

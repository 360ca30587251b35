"""What the whole table knows, and whom that makes look guilty. There is no secret in here."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import exp
from typing import Any, NamedTuple

from tgmafia.engine import Clue, Intent, Pack, Seat

YES, NO = "yes", "no"

# Evidence, in natural logarithms of the odds that a player is an outsider.
_ACCUSED_A_RIVAL = -1.3
_DEFENDED_A_RIVAL = 2.0
_ACCUSED_AN_INNOCENT = 0.35
_DEFENDED_AN_INNOCENT = -0.8
_ACCUSED_BY_A_RIVAL = -1.3
_DEFENDED_BY_A_RIVAL = 2.0
_ACCUSED_BY_A_SLEUTH = 1.0
_DEFENDED_BY_A_SLEUTH = -2.0
# Nearly everyone says yes at a trial, so it tells less than an accusation.
_WEIGHT_OF_A_YES = 0.3
_MOST_EVIDENCE = 4.0


class Stance(NamedTuple):
    """An open vote, as it stood at the close."""

    voter: Seat
    target: Seat
    is_against: bool
    is_verdict: bool


class Gossip:
    def __init__(self, pack: Pack[Any], cast: Sequence[str]) -> None:
        self.dealt = Counter(pack.role(role).side for role in sorted(cast))
        """How many each side began with."""
        self.neutral_sides = pack.neutral_sides
        by_size = [side for side, _ in self.dealt.most_common() if side not in self.neutral_sides]
        self.majority, self.rival, *_ = (*by_size, "", "")
        """The two largest sides. Whoever is not of the majority is an outsider."""
        self.shown: dict[Seat, Clue] = {}
        self.stances: list[Stance] = []
        self.last_votes: Counter[Seat] = Counter()
        """The votes against each player when players were last named."""
        self.accused: Seat | None = None
        self._sleuths = {
            role.id for role in pack.roles if any(action.intent is Intent.INVESTIGATE for action in role.actions)
        }
        self._odds: dict[Seat, float] | None = None

    def note_clue(self, clue: Clue) -> None:
        self.shown[clue.player], self._odds = clue, None

    def note_ballot(self, stances: Sequence[Stance]) -> None:
        self.stances += stances
        self._odds = None
        if not stances[0].is_verdict:
            self.last_votes = Counter(stance.target for stance in stances if stance.is_against)

    def is_shown_as(self, seat: Seat, side: str) -> bool:
        return seat in self.shown and self.shown[seat].sides == (side,)

    @property
    def odds(self) -> dict[Seat, float]:
        """How many times the open votes have raised the odds that a player is an outsider. It is 1 if absent."""
        if self._odds is None:
            evidence = self._weigh_stances()
            self._odds = {
                seat: exp(max(-_MOST_EVIDENCE, min(total, _MOST_EVIDENCE))) for seat, total in evidence.items()
            }
        return self._odds

    def _weigh_stances(self) -> dict[Seat, float]:
        rivals = {seat for seat in self.shown if self.is_shown_as(seat, self.rival)}
        innocents = {seat for seat in self.shown if self.is_shown_as(seat, self.majority)}
        evidence: dict[Seat, float] = defaultdict(float)
        for voter, target, is_against, is_verdict in self.stances:
            weight = _WEIGHT_OF_A_YES if is_verdict and is_against else 1
            if target in rivals:
                evidence[voter] += weight * (_ACCUSED_A_RIVAL if is_against else _DEFENDED_A_RIVAL)
            elif target in innocents:
                evidence[voter] += weight * (_ACCUSED_AN_INNOCENT if is_against else _DEFENDED_AN_INNOCENT)
            elif voter in rivals:
                evidence[target] += weight * (_ACCUSED_BY_A_RIVAL if is_against else _DEFENDED_BY_A_RIVAL)
            elif voter in innocents and self.shown[voter].role in self._sleuths:
                evidence[target] += weight * (_ACCUSED_BY_A_SLEUTH if is_against else _DEFENDED_BY_A_SLEUTH)
        return evidence

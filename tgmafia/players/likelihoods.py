"""How likely each kind of player is to vote, claim or report as someone did.

A townsman is one of the majority, and an outsider is on a side that has to hide. Only the ratios matter.
`python -m benchmarks.players calibration` shows how well the beliefs that come of these numbers fit what happens.
"""

from collections.abc import Callable
from functools import lru_cache

from tgmafia.engine import Clue
from tgmafia.players.deck import Deck
from tgmafia.players.odds import Fit, PairWeights, Weights

# For each of a vote against a player, a yes at his trial and a no: the weight if a townsman gives it on an outsider,
# if an outsider gives it on his own side, and if he gives it on anyone else. A townsman's on a townsman weighs 1.
_STANCES = {
    (True, False): (1.1, 0.3, 1.2),
    (True, True): (1.0, 0.7, 1.05),
    (False, True): (0.7, 1.8, 0.8),
    (False, False): (0.8, 1.8, 0.8),
}
# The power to which those are raised. A larger gang can spare a member, so its votes say less, until it is a bloc.
_A_SMALL_GANG = 3
_TELLING_OF_A_LARGER_GANG, _TELLING_OF_A_BLOC = 0.2, 0.8

# That he claims a role which he does not have, where its holder would claim it.
_TOWNSMANS_LIE = 0.003
_OUTSIDERS_LIE = 0.04
_WITH_NOBODY_TO_CONTEST = 1.25
_WHEN_REPORTED = 3.0
_CORNERED_OUTSIDERS_LIE = 0.35
"""This one is for all the roles that he might pick, together."""
CONFESSION = 0.6
"""The certainty of "I am of the mafia", which people also say in jest."""

# That a report names this side for a player.
_MISTAKEN = 0.02
_WRONG_KIND_OF_OUTSIDER = 0.15
_FRAMES_AN_ALLY, _FRAMES_ANOTHER = 0.15, 0.7
_CLEARS_AN_ALLY, _CLEARS_ANOTHER = 0.9, 0.6


@lru_cache(maxsize=256)
def of_stance(deck: Deck, is_against: bool, is_verdict: bool) -> PairWeights:
    on_an_outsider, on_an_ally, on_another = _STANCES[is_against, is_verdict]
    telling = _TELLING_OF_A_BLOC if deck.is_a_bloc else 1.0 if deck.gang <= _A_SMALL_GANG else _TELLING_OF_A_LARGER_GANG

    def weight(voter: str, target: str) -> float:
        if voter in deck.hiding:
            return on_an_ally if target == voter else on_another
        return on_an_outsider if voter == deck.majority and target in deck.hiding else 1.0

    return _table(deck, lambda voter, target: weight(voter, target) ** telling)


def of_lying(deck: Deck, *, is_cornered: bool, is_reported: bool, is_safe: bool) -> Weights:
    """That he claims a role which he does not have. That is safe if its holder may be out, or was never dealt."""
    lie = _OUTSIDERS_LIE * (_WITH_NOBODY_TO_CONTEST if is_safe else 1)
    if is_reported:
        lie *= _WHEN_REPORTED
    elif is_cornered:
        lie = _CORNERED_OUTSIDERS_LIE / max(len(deck.special), 2)
    return tuple(_TOWNSMANS_LIE if side == deck.majority else lie for side in deck.sides)


def of_holding(deck: Deck, roles: tuple[str, ...]) -> Fit:
    """What undoes the weight of a lie, if he has one of the roles that he claims."""
    is_townsman = not roles or deck.roles[roles[0]].side == deck.majority
    return Fit(roles, 1 / (_TOWNSMANS_LIE if is_townsman else _OUTSIDERS_LIE), 1.0)


def of_a_broken_story(deck: Deck) -> Weights:
    """He claims what cannot be true beside what he has said, or a role that is in no cast."""
    return tuple(_TOWNSMANS_LIE / _OUTSIDERS_LIE if side == deck.majority else 1.0 for side in deck.sides)


@lru_cache(maxsize=256)
def of_report(deck: Deck, said: str) -> PairWeights:
    def weight(speaker: str, target: str) -> float:
        if speaker in deck.hiding:
            if said == deck.majority:
                return _CLEARS_AN_ALLY if target == speaker else _CLEARS_ANOTHER
            return _FRAMES_AN_ALLY if target == speaker else _FRAMES_ANOTHER
        if target == said:
            return 1.0
        is_near = target in deck.hiding and said in deck.hiding
        return max(_WRONG_KIND_OF_OUTSIDER if is_near else _MISTAKEN, deck.doubt.get(said, 0.0))

    return _table(deck, weight)


def of_clue(deck: Deck, clue: Clue) -> Weights:
    """With nothing else known, it is as if the clue were the truth as often as its certainty says, and else silent."""
    share = sum([deck.shares.get(side, 0.0) for side in clue.sides]) or 1.0
    silent = max(1 - clue.certainty, _MISTAKEN * _MISTAKEN)
    if_so = silent + clue.certainty / share
    doubt = max([deck.doubt.get(side, 0.0) for side in clue.sides])
    return tuple([1.0 if side in clue.sides else max(silent / if_so, doubt) for side in deck.sides])


def _table(deck: Deck, weight: Callable[[str, str], float]) -> PairWeights:
    return tuple(tuple(weight(first, second) for second in deck.sides) for first in deck.sides)

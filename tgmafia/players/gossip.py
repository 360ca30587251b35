"""What the whole table has seen and heard, and what that is evidence of. There is no secret in here."""

from collections import Counter
from collections.abc import Hashable, Sequence
from random import Random
from typing import Any, NamedTuple

from tgmafia.engine import Clue, Seat, Statement, Topic
from tgmafia.players import likelihoods
from tgmafia.players.deck import Deck
from tgmafia.players.odds import Evidence, Known

YES, NO = "yes", "no"

# So many votes or voices against a player put him in danger.
_THREAT = 2
# Its multiples fall evenly between 0 and 1.
_GOLDEN_RATIO = 0.618034


class Stance(NamedTuple):
    """An open vote, as it stood at the close."""

    voter: Seat
    target: Seat
    is_against: bool
    is_verdict: bool


class Gossip:
    def __init__(self, deck: Deck, salt: str) -> None:
        self.deck, self.salt = deck, salt
        self.nights = self.days = 0
        self.shown: dict[Seat, Clue] = {}
        self.out: list[Seat] = []
        self.victims: list[Seat] = []
        """Those who went out in a secret phase."""
        self.stances: list[Stance] = []
        self.last_stances: list[Stance] = []
        """Those of the last day that is over."""
        self.last_votes: Counter[Seat] = Counter()
        """The votes against each player when players were last named."""
        self.accused: Seat | None = None
        """Whoever was last put on trial, until the night."""
        self.is_trial = False
        self.claims: dict[Seat, str] = {}
        """The role that each has last claimed."""
        self.claimed_on: dict[Seat, int] = {}
        """How many nights had passed when he first claimed more than a plain role."""
        self.reports: dict[Seat, dict[Seat, str]] = {}
        """The side that each says he has found for others."""
        self.opinions: dict[tuple[Seat, Seat], Topic] = {}
        """What each has said of another today."""
        self.past_opinions: dict[tuple[Seat, Seat], Topic] = {}
        """The same for the last day that is over."""
        self.broken_stories: set[Seat] = set()
        self.evidence = Evidence()
        self.conclusions: dict[Hashable, Any] = {}
        """What has been worked out from this evidence, each under all else that went into it."""
        self._weighed = 0
        self._hunches: dict[Seat, list[float]] = {}

    @property
    def outsiders_left(self) -> int:
        """By the roles that have been shown."""
        deck = self.deck
        dealt = round(deck.size * sum([deck.shares[side] for side in deck.hiding]))
        return dealt - sum([self.shown[seat].sides[0] in deck.hiding for seat in self.out if seat in self.shown])

    def is_shown_as(self, seat: Seat, side: str) -> bool:
        return seat in self.shown and self.shown[seat].sides == (side,)

    def is_threatened(self, seat: Seat) -> bool:
        return self.last_votes[seat] >= _THREAT

    def roles_implied(self, seat: Seat) -> tuple[str, ...]:
        """What he may have been dealt if he speaks the truth. It is for one who has claimed or reported."""
        (fit,) = self.evidence.roles[seat]
        return fit.roles

    def hunches_of(self, seat: Seat) -> list[float]:
        """For each seat, from -1 to 1: how little he likes that player, for no reason and for the whole game."""
        if seat not in self._hunches:
            draw = Random(f"{self.salt}/{seat}").random
            self._hunches[seat] = [2 * draw() - 1 for _ in range(self.deck.size + 1)]
        return self._hunches[seat]

    def mood_of(self, seat: Seat) -> float:
        """From 0 to 1, and the same all day: a lot would change his mind whenever he was asked again."""
        return (self.hunches_of(seat)[0] + self.days * _GOLDEN_RATIO) % 1

    def holders_shown(self, role: str) -> int:
        return sum([clue.role == role for clue in self.shown.values()])

    def note_night(self) -> None:
        self.nights += 1
        self.opinions.clear()
        self.accused, self.is_trial = None, False

    def note_clue(self, clue: Clue) -> None:
        side = self.deck.number.get(clue.sides[0])
        if clue.certainty == 1 and len(clue.sides) == 1 and side is not None:
            self.shown[clue.player] = clue
            self.evidence.known[clue.player] = Known(side, clue.role)
        else:
            self.evidence.add_side(clue.player, likelihoods.of_clue(self.deck, clue))
        self.conclusions.clear()

    def note_ballot(self, stances: Sequence[Stance]) -> None:
        self.stances += stances
        if not stances[0].is_verdict:
            self.last_votes = Counter(stance.target for stance in stances if stance.is_against)

    def note_dusk(self) -> None:
        self.days += 1
        self.past_opinions, self.opinions = self.opinions, {}
        self.last_stances = self.stances[self._weighed :]
        for voter, target, is_against, is_verdict in self.last_stances:
            if voter != target:
                self.evidence.add_pair(voter, target, likelihoods.of_stance(self.deck, is_against, is_verdict))
            self.conclusions.clear()
        self._weighed = len(self.stances)

    def note_statement(self, statement: Statement, side: str | None, votes_against: int) -> None:
        """`side` is the one that it names, or that of the role that it names."""
        seat, topic, target = statement.seat, statement.topic, statement.target
        is_cornered = (self.is_trial and seat == self.accused) or votes_against >= _THREAT
        if topic is Topic.CLAIM and side in self.deck.hiding:
            self._note_confession(seat, side)
        elif topic is Topic.CLAIM and statement.role:
            self._note_claim(seat, self.deck.faces.get(statement.role, statement.role), is_cornered=is_cornered)
        elif target is None or target == seat:
            return
        elif topic is Topic.REPORT and side:
            self._note_report(seat, target, side, is_cornered=is_cornered)
        elif topic is not Topic.ASK:
            self.opinions[seat, target] = topic

    def _note_confession(self, seat: Seat, side: str) -> None:
        if seat not in self.broken_stories:
            self.broken_stories.add(seat)
            self.note_clue(Clue(seat, (side,), certainty=likelihoods.CONFESSION))

    def _note_claim(self, seat: Seat, role: str, *, is_cornered: bool) -> None:
        deck, earlier = self.deck, self.claims.get(seat)
        if role == earlier:
            return
        self.claims[seat] = role
        if earlier in deck.heirs.get(role, ()):
            return
        if role not in deck.roles or earlier not in (None, deck.plain):
            self._note_broken_story(seat)
        elif seat in self.claimed_on:
            # He has reported a check, and now says what he is.
            self.evidence.roles[seat] = (likelihoods.of_holding(deck, self._dealt_as(role)),)
            self.conclusions.clear()
        elif role != deck.plain:
            self._weigh_claim(seat, self._dealt_as(role), is_cornered=is_cornered)

    def _note_report(self, seat: Seat, target: Seat, side: str, *, is_cornered: bool) -> None:
        reports = self.reports.setdefault(seat, {})
        if reports.get(target) == side:
            return
        if seat not in self.claimed_on:
            roles = tuple(dict.fromkeys(each for role in self.deck.sleuths for each in self._dealt_as(role)))
            self._weigh_claim(seat, roles, is_cornered=is_cornered)
        if target in reports or len(reports) >= self.nights:
            self._note_broken_story(seat)
        reports[target] = side
        self.evidence.add_pair(seat, target, likelihoods.of_report(self.deck, side))
        self.conclusions.clear()

    def _weigh_claim(self, seat: Seat, roles: tuple[str, ...], *, is_cornered: bool) -> None:
        unseen = sum([each not in self.shown for each in self.out if each != seat])
        is_safe = sum([self.deck.least.get(role, 0) - self.holders_shown(role) for role in roles]) <= unseen
        is_reported = any(each.get(seat) in self.deck.hiding for each in self.reports.values())
        lying = likelihoods.of_lying(self.deck, is_cornered=is_cornered, is_reported=is_reported, is_safe=is_safe)
        self.evidence.add_side(seat, lying)
        self.evidence.add_fit(seat, likelihoods.of_holding(self.deck, roles))
        self.claimed_on[seat] = self.nights
        self.conclusions.clear()

    def _note_broken_story(self, seat: Seat) -> None:
        if seat not in self.broken_stories:
            self.broken_stories.add(seat)
            self.evidence.add_side(seat, likelihoods.of_a_broken_story(self.deck))
            self.conclusions.clear()

    def _dealt_as(self, role: str) -> tuple[str, ...]:
        """The role itself, its side's wildcard and, if a holder of it may have gone out, its heirs."""
        deck = self.deck
        wild = deck.wildcards.get(deck.roles[role].side)
        may_be_vacant = any(seat not in self.shown or self.shown[seat].role == role for seat in self.out)
        return (role, *(deck.heirs.get(role, ()) if may_be_vacant else ()), *([wild] if wild else ()))

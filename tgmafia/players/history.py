"""What has been told in a game so far, kept apart by who may know it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from tgmafia.engine import ClosePhase, Clue, Fact, Give, Input, Intent, Order, Pack, Seat, Statement, Withdraw
from tgmafia.players.deck import deck_of
from tgmafia.players.gossip import NO, YES, Gossip, Stance

ACCUSED = "accused"
"""The fact that names whom a ballot of yes and no is about."""
OUT = "out"

_A_SURE_ALIBI = 0.95


class Said(NamedTuple):
    turn: int
    statement: Statement


class History:
    def __init__(self, pack: Pack[Any], *, casts: Iterable[Sequence[str]], salt: str = "") -> None:
        """`casts` are those that may have been dealt. `salt` varies hunches and samples of deals, and tells nothing."""
        self._pack = pack
        self._ballots = {action.id: action for action in pack.ballot_actions}
        self._voting = {phase for action in self._ballots.values() for phase in action.phases}
        self._nights = {phase.id for phase in pack.phases if phase.secret and not phase.brief} - self._voting
        self._sent: dict[Seat, dict[str, Order]] = defaultdict(dict)
        self._open_votes: dict[Seat, Order] = {}
        self.turn = 0
        self.said: list[Said] = []
        self.gossip = Gossip(deck_of(pack, tuple(map(tuple, casts))), salt)
        self.clues: dict[Seat, dict[Seat, Clue]] = defaultdict(dict)
        """What each seat has learned in private."""
        self.tried: dict[Seat, Counter[tuple[str, Seat]]] = defaultdict(Counter)
        """How often each seat has used each action on each player."""
        self.standing: object = None
        """What `view.py` keeps from one view to the next."""

    def add(self, given: Input, facts: Sequence[Fact], *, in_the_open: bool = False, phase: str = "") -> None:
        """Take in one step of this phase. `in_the_open` is for an order that everyone saw on the ballot."""
        if isinstance(given, ClosePhase):
            self._close(facts, phase)
            return
        if isinstance(given, Give):
            order = self._sent[given.seat][given.action] = Order(given.seat, given.action, given.args)
            if in_the_open:
                self._open_votes[given.seat] = order
        elif isinstance(given, Withdraw):
            self._take_back(given)
        elif isinstance(given, Statement):
            self._note_statement(given)
        if facts:
            self._hear(facts)

    def _close(self, facts: Sequence[Fact], phase: str) -> None:
        gossip, gone, is_night = self.gossip, len(self.gossip.out), phase in self._nights
        self.turn += 1
        self._note_stances()
        if is_night:
            gossip.note_night()
        if phase in self._voting:
            gossip.is_trial = False
        if facts:
            self._hear(facts, self._sent if is_night else ())
        if is_night:
            gossip.victims += gossip.out[gone:]
        # The votes that bring a player to trial are weighed together with its verdicts, which saves a weighing.
        if phase in self._voting and not gossip.is_trial:
            gossip.note_dusk()
        self._note_attempts()

    def _note_statement(self, statement: Statement) -> None:
        self.said.append(Said(self.turn, statement))
        side = self._pack.role(statement.role).side if statement.role else statement.side
        votes = sum([vote.args == (statement.seat,) for vote in self._open_votes.values()])
        self.gossip.note_statement(statement, side, votes)

    def _take_back(self, given: Withdraw) -> None:
        sent = self._sent[given.seat]
        for action in [given.action] if given.action else list(sent):
            if sent.pop(action, None) == self._open_votes.get(given.seat):
                self._open_votes.pop(given.seat, None)

    def _note_stances(self) -> None:
        accused, stances = self.gossip.accused, []
        for seat, vote in self._open_votes.items():
            choice = vote.args[0] if vote.args else None
            if isinstance(choice, int):
                is_against = self._ballots[vote.action].intent is not Intent.HELP
                stances.append(Stance(seat, choice, is_against, is_verdict=False))
            elif choice in (YES, NO) and accused:
                stances.append(Stance(seat, accused, choice == YES, is_verdict=True))
        self._open_votes.clear()
        if stances:
            self.gossip.note_ballot(stances)

    def _note_attempts(self) -> None:
        for seat, orders in self._sent.items():
            for action, order in orders.items():
                if action not in self._ballots and order.targets:
                    self.tried[seat][action, order.target] += 1
        self._sent.clear()

    def _hear(self, facts: Sequence[Fact], acted: Iterable[Seat] = ()) -> None:
        """Those who have `acted` tonight may read the public report in the light of what they did."""
        public = [fact for fact in facts if fact.is_public]
        for fact in public:
            player = fact.values.get("player")
            if fact.kind == ACCUSED and isinstance(player, int):
                self.gossip.accused, self.gossip.is_trial = player, True
            elif fact.kind == OUT and isinstance(player, int):
                self.gossip.out.append(player)
        common = self._clues(public, ())
        for clue in common:
            self.gossip.note_clue(clue)
        for seat in {*acted, *(seat for fact in facts if isinstance(fact.to, tuple) for seat in fact.to)}:
            told = [fact for fact in facts if fact.is_public or fact.is_private_for(seat)]
            known = self.clues[seat]
            for clue in self._clues(told, tuple(self._sent[seat].values())):
                old = known.get(clue.player)
                if clue not in common and (old is None or _supersedes(clue, old)):
                    known[clue.player] = clue

    def _clues(self, told: Sequence[Fact], sent: Sequence[Order]) -> list[Clue]:
        return [self._as_understood(clue) for clue in self._pack.clues(told, sent)]

    def _as_understood(self, clue: Clue) -> Clue:
        if clue.role in self.gossip.deck.faces:
            return replace(clue, role=self.gossip.deck.faces[clue.role])
        return replace(clue, certainty=_A_SURE_ALIBI) if clue.is_alibi and self.gossip.outsiders_left <= 1 else clue


def _supersedes(new: Clue, old: Clue) -> bool:
    """Sides can change, so the later of two equal clues wins. A known role is not given up for less."""
    return new.certainty >= old.certainty and bool(new.role or not old.role or new.sides != old.sides)

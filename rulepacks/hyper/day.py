"""H10: the vote, and what the steps of a day's close hand on to each other."""

from rulepacks.hyper import killing
from rulepacks.hyper.memory import Asking, Draft, Game, remember_for_the_day
from rulepacks.hyper.terms import ACE, DAY
from tgmafia.engine import Action, Intent, Number, Order, Seat, sole_leader, tally, target


def is_voting_day(asking: Asking) -> bool:
    """H2. Nobody votes in a duel."""
    return asking.me.alive and asking.game.memory.duel_ends is None


def note_accuser(draft: Draft, vote: Order) -> None:
    """Ace's blast may go by a vote that no longer stands at the close."""
    if draft.game.player(vote.target).role == ACE:
        earlier = (seat for seat in draft.memory.today.accusers if seat != vote.seat)
        remember_for_the_day(draft, accusers=(*earlier, vote.seat))


VOTE = Action(
    "vote", (DAY,), (target(),), is_voting_day, slot="vote", at_once=note_accuser, on_ballot=True, intent=Intent.HARM
)


class Day:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.ballots = sorted(draft.game.orders_for(VOTE.id), key=lambda order: order.seat)
        self.votes = {order.seat: order.target for order in self.ballots}
        self.weights = dict.fromkeys(self.votes, 1)
        self.hanged: Seat | None = None
        self.blasted: list[Seat] = []

    @property
    def game(self) -> Game:
        return self.draft.game

    def hangs(self, role: str) -> Seat | None:
        """The seat of this role, if he is the one to be hanged."""
        return self.hanged if self.hanged and self.game.player(self.hanged).role == role else None

    def reprieve(self, cause: str) -> None:
        if self.hanged:
            self.draft.explain("survived", player=self.hanged, cause=cause)
        self.hanged = None


def count_votes(day: Day) -> None:
    for voter, accused in day.votes.items():
        day.draft.explain("voted", player=voter, target=accused, weight=Number(day.weights[voter]))
    leader = sole_leader(tally(day.ballots, lambda order: day.weights[order.seat]))
    if leader is None:
        day.draft.explain("no_leader")
    elif not day.game.player(leader).removed:
        day.hanged = leader
    if day.hanged in day.game.memory.today.spared:
        day.reprieve("spared")


def depart(day: Day) -> None:
    hanged = [day.hanged] if day.hanged else []
    causes = {"hanged": hanged, "blasted": day.blasted, "left": list(day.game.memory.today.leaving)}
    leaving = [(seat, cause) for cause, seats in causes.items() for seat in seats if day.game.player(seat).alive]
    for seat, cause in leaving:
        day.draft.explain("out", wording=cause, player=seat)
    killing.put_out(day.draft, (seat for seat, _ in leaving))

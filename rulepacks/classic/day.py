"""The vote, and the yes or no on hanging its leader."""

from collections.abc import Callable, Iterable

from rulepacks.classic.deaths import die
from rulepacks.classic.terms import ABSTAINING, SECRET_VOTES, TRIAL, VOTE, Asking, Draft
from tgmafia.engine import Action, Intent, Kind, Number, Param, Seat, one_of, sole_leader, tally, target

GallowsStep = Callable[[Draft, Seat], None]


def _is_juror(asking: Asking) -> bool:
    return asking.me.alive and asking.me.seat != asking.game.memory.accused


def _may_abstain(asking: Asking) -> bool:
    return asking.me.alive and ABSTAINING.of(asking.game)


# The ballot has a button for each choice, whatever `when` says, so it is the choice that follows the option.
_NOBODY = Param("whom", Kind.CHOICE, lambda asking: ("nobody",) if _may_abstain(asking) else (), optional=True)

ACCUSE = Action("vote", (VOTE,), (target(),), on_ballot=True, intent=Intent.HARM)
ABSTAIN = Action("abstain", (VOTE,), (_NOBODY,), when=_may_abstain, on_ballot=True, aside=True)
VERDICT = Action("verdict", (TRIAL,), (one_of("answer", "yes", "no"),), when=_is_juror, on_ballot=True)


def count_votes(draft: Draft) -> None:
    votes = tally(draft.game.orders_for(ACCUSE.id))
    abstentions = len(draft.game.orders_for(ABSTAIN.id))
    if SECRET_VOTES.of(draft.game):
        # Equal totals go in seat order: the order of voting is a secret too.
        for seat in sorted(votes, key=lambda seat: (-votes[seat], seat)):
            draft.announce("total", player=seat, votes=Number(votes[seat]))
    if abstentions:
        draft.announce("abstained", votes=Number(abstentions))
    leader = sole_leader(votes)
    if abstentions >= max(votes.values(), default=1):
        draft.announce("no_trial")
    elif leader is None:
        draft.announce("tie" if votes else "no_votes")
    elif not draft.game.player(leader).removed:
        draft.remember(accused=leader)
        draft.announce("accused", player=leader, votes=Number(votes[leader]))


def pass_sentence(after_hanging: Iterable[GallowsStep], draft: Draft) -> None:
    accused = draft.memory.accused
    draft.remember(accused=None)
    if accused is None or draft.game.player(accused).removed:
        return
    answers = [order.args[0] for order in draft.game.orders_for(VERDICT.id)]
    yes, no = answers.count("yes"), answers.count("no")
    draft.announce("verdict", yes=Number(yes), no=Number(no))
    if yes > no:
        die(draft, accused, "hanged")
        for gallows_step in after_hanging:
            gallows_step(draft, accused)
    else:
        draft.announce("acquitted", player=accused)

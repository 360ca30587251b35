"""The vote, and the yes or no on hanging its leader."""

from dataclasses import replace

from rulepacks.classic.deaths import die
from rulepacks.classic.terms import TRIAL, VOTE, Asking, Draft
from tgmafia.engine import Action, Intent, Number, one_of, sole_leader, tally, target


def _is_juror(asking: Asking) -> bool:
    return asking.me.alive and asking.me.seat != asking.game.memory.accused


ACCUSE = Action("vote", (VOTE,), (target(),), on_ballot=True, intent=Intent.HARM)
VERDICT = Action("verdict", (TRIAL,), (one_of("answer", "yes", "no"),), when=_is_juror, on_ballot=True)


def count_votes(draft: Draft) -> None:
    votes = tally(draft.game.orders_for(ACCUSE.id))
    leader = sole_leader(votes)
    if leader is None:
        draft.announce("tie" if votes else "no_votes")
    elif not draft.game.player(leader).removed:
        draft.memory = replace(draft.memory, accused=leader)
        draft.announce("accused", player=leader, votes=Number(votes[leader]))


def pass_sentence(draft: Draft) -> None:
    accused = draft.memory.accused
    draft.memory = replace(draft.memory, accused=None)
    if accused is None or draft.game.player(accused).removed:
        return
    answers = [order.args[0] for order in draft.game.orders_for(VERDICT.id)]
    yes, no = answers.count("yes"), answers.count("no")
    draft.announce("verdict", yes=Number(yes), no=Number(no))
    if yes > no:
        die(draft, accused, "hanged")
    else:
        draft.announce("acquitted", player=accused)

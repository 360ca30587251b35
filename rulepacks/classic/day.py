"""The vote, and the yes or no on hanging its leader."""

from collections.abc import Callable, Iterable

from rulepacks.classic.deaths import die
from rulepacks.classic.terms import ABSTAINING, SECRET_VOTES, TRIAL, VOTE, Draft
from tgmafia.engine import Seat, abstain_action, count_votes, hold_trial, verdict_action, vote_action

GallowsStep = Callable[[Draft, Seat], None]

ACCUSE = vote_action(VOTE)
ABSTAIN = abstain_action(VOTE, ABSTAINING)
VERDICT = verdict_action(TRIAL, lambda game: game.memory.accused)


def accuse(draft: Draft) -> None:
    draft.remember(accused=count_votes(draft, secret=SECRET_VOTES.of(draft.game)))


def pass_sentence(after_hanging: Iterable[GallowsStep], draft: Draft) -> None:
    accused = draft.memory.accused
    draft.remember(accused=None)
    if accused and hold_trial(draft, accused):
        die(draft, accused, "hanged")
        for gallows_step in after_hanging:
            gallows_step(draft, accused)

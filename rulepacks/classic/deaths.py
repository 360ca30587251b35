"""Leaving the game, and last words."""

from rulepacks.classic.terms import DISCUSSION, NIGHT, REVENGE, SHOW_ROLES, Draft
from tgmafia.engine import Seat, last_words_action, next_speakers

HIDDEN = "hidden"

LAST_WORDS = last_words_action((DISCUSSION, NIGHT), lambda game: game.memory.just_died)


def leave(draft: Draft, seat: Seat, cause: str) -> None:
    draft.put_out(seat)
    if SHOW_ROLES.of(draft.game):
        draft.announce("out", wording=cause, player=seat, role=draft.game.player(seat).role)
    else:
        draft.announce("out", wording=f"{cause}-{HIDDEN}", player=seat)


def die(draft: Draft, seat: Seat, cause: str) -> None:
    leave(draft, seat, cause)
    draft.tell(seat, "you_died", wording=cause)


def note_who_died(draft: Draft) -> None:
    # A revenge comes between a hanging and the night, and must not cost the hanged his last words.
    draft.remember(just_died=next_speakers(draft, draft.memory.just_died, time_is_up=draft.game.phase != REVENGE))

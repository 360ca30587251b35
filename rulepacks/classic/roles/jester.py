"""The jester wins if he is hanged, and the game goes on."""

from rulepacks.classic.terms import ALONE, SHOW_ROLES, Draft
from tgmafia.engine import Role, Seat

JESTER = Role("jester", ALONE, wants_to_hang=True)


def triumph(draft: Draft, hanged: Seat) -> None:
    if draft.game.player(hanged).role == JESTER.id:
        draft.remember(early_winners=(*draft.memory.early_winners, hanged))
        draft.tell(hanged, "you_won")
        if SHOW_ROLES.of(draft.game):
            draft.announce("last_laugh", player=hanged)

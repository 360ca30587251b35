"""Leaving the game, and last words."""

from rulepacks.classic.terms import DISCUSSION, NIGHT, REVENGE, SHOW_ROLES, Asking, Draft
from tgmafia.engine import Action, Kind, Order, Param, Seat

HIDDEN = "hidden"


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
    died = tuple(player.seat for player in draft.before.living if not draft.game.player(player.seat).alive)
    # A revenge comes between a hanging and the night, and must not cost the hanged his last words.
    waiting = draft.memory.just_died if draft.game.phase == REVENGE else ()
    draft.remember(just_died=waiting + died)


def _has_just_died(asking: Asking) -> bool:
    return asking.me.seat in asking.game.memory.just_died


def _publish(draft: Draft, order: Order) -> None:
    draft.announce("last_words", player=order.seat, text=order.args[0])


LAST_WORDS = Action(
    "last_words",
    (DISCUSSION, NIGHT),
    (Param("text", Kind.TEXT),),
    when=_has_just_died,
    final=True,
    at_once=_publish,
)

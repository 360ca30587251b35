"""Dying, and last words."""

from dataclasses import replace

from rulepacks.classic.terms import DISCUSSION, NIGHT, Asking, Draft
from tgmafia.engine import Action, Kind, Order, Param, Seat


def die(draft: Draft, seat: Seat, cause: str) -> None:
    draft.put_out(seat)
    draft.announce("out", wording=cause, player=seat, role=draft.game.player(seat).role)
    draft.tell(seat, "you_died", wording=cause)


def note_who_died(draft: Draft) -> None:
    died = tuple(player.seat for player in draft.before.living if not draft.game.player(player.seat).alive)
    draft.memory = replace(draft.memory, just_died=died)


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

"""One message from each of the dead, soon after his death."""

from collections.abc import Callable
from typing import Any

from tgmafia.engine.actions import Action, Kind, Param
from tgmafia.engine.draft import Draft
from tgmafia.engine.state import Game, Order
from tgmafia.engine.values import Seat

LAST_WORDS = "last_words"
"""The action that lets a player who is out be heard once more."""


def last_words_action(phases: tuple[str, ...], speakers: Callable[[Game[Any]], tuple[Seat, ...]]) -> Action:
    """`speakers` reads from the pack's memory what `next_speakers` last gave."""
    return Action(
        LAST_WORDS,
        phases,
        (Param("text", Kind.TEXT),),
        when=lambda asking: asking.me.seat in speakers(asking.game),
        final=True,
        at_once=_publish,
    )


def next_speakers(draft: Draft[Any], speakers: tuple[Seat, ...], *, time_is_up: bool) -> tuple[Seat, ...]:
    """As a phase closes: those whom it put out and, unless their time is up, the earlier `speakers` who kept silent."""
    died = tuple(player.seat for player in draft.before.living if not draft.game.player(player.seat).alive)
    spoken = {order.seat for order in draft.game.orders_for(LAST_WORDS)}
    return died if time_is_up else (*(seat for seat in speakers if seat not in spoken), *died)


def _publish(draft: Draft[Any], order: Order) -> None:
    draft.announce("last_words", player=order.seat, text=order.args[0])

"""Abilities that are used in the open, during the discussion."""

from rulepacks.open.deaths import die_by_day
from rulepacks.open.identity import show_role
from rulepacks.open.night import Ability
from rulepacks.open.terms import Draft
from tgmafia.engine import Intent, Order

REVEALED_VOTES = 2
"""What showing his role adds to a player's vote."""


def _fire(draft: Draft, order: Order) -> None:
    draft.announce("fired", player=order.seat, target=order.target)
    if (victim := draft.game.player(order.target)).alive and not victim.removed:
        draft.explain("shot", player=order.target, by=order.seat)
        die_by_day(draft, [order.target], "shot")


def _reveal(draft: Draft, order: Order) -> None:
    draft.announce("revealed", player=order.seat, role=show_role(draft, order.seat))
    draft.remember(revealed=tuple(sorted({*draft.memory.revealed, order.seat})))


FIRE = Ability("fire", Intent.HARM, is_deadly=True, by_day=_fire)
REVEAL = Ability("reveal", Intent.HELP, targets=0, by_day=_reveal)

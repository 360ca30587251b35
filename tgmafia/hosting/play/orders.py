"""Gives a seat's orders to the engine, and refreshes whatever shows them."""

from typing import Any

from msgspec import field

from tgmafia.engine import (
    Action,
    Game,
    Give,
    Order,
    Pack,
    Seat,
    Step,
    Withdraw,
    action_of,
    ballot_orders,
    form_for,
    rooms,
    team_orders,
)
from tgmafia.hosting.outbox.items import NewsMessage, Rank
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.hosting.table import PhaseAttachment
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import activity, schedule


class Replaced(PhaseAttachment, tag="replaced"):
    orders: dict[Seat, tuple[Order, ...]] = field(name="orders", default_factory=dict)
    """Each seat's orders that have just had to make room, for his panel to mention."""


def give(change: Change, order: Give) -> Action:
    before = change.game
    action = form_for(change.pack, before, order.seat, order.action).action
    done = change.apply(order)
    _note_replacements(change, order, done)
    _show(change, order.seat, before, done, in_the_open=action.on_ballot)
    return action


def withdraw(change: Change, seat: Seat, action: str | None = None) -> None:
    """Take back the orders for one action or, with none named, pass."""
    before = change.game
    done = change.apply(Withdraw(seat, action))
    _note_replacements(change, Give(seat, action or ""), done)
    _show(change, seat, before, done, in_the_open=False)


def withdraw_vote(change: Change, seat: Seat) -> None:
    for action in change.pack.actions:
        if action.on_ballot and change.game.phase in action.phases:
            _show(change, seat, change.game, change.apply(Withdraw(seat, action.id)), in_the_open=True)


def _note_replacements(change: Change, order: Give, done: Step[Any]) -> None:
    replaced = change.table.attachment(Replaced)
    replaced.orders.pop(order.seat, None)
    for old in done.replaced:
        is_repeat = (old.seat, old.action, old.args) == (order.seat, order.action, order.args)
        if is_repeat or action_of(change.pack, done.game, old).on_ballot:
            continue
        replaced.orders[old.seat] = tuple(each for each in done.replaced if each.seat == old.seat)
        if old.seat != order.seat:
            change.show_panel(old.seat, rank=Rank.UPDATE)
    change.table.attach(replaced)


def _show(change: Change, seat: Seat, before: Game[Any], done: Step[Any], *, in_the_open: bool) -> None:
    pack, game = change.pack, done.game
    if change.table.occupant(seat).user is not None:
        activity.note_activity(change, seat, in_the_open=in_the_open)
    if any(fact.is_public for fact in done.facts):
        change.post(GROUP, NewsMessage(change.table.steps), rank=Rank.UPDATE)
    if ballot_orders(pack, game) != ballot_orders(pack, before):
        schedule.show_phase(change)
    for told in game.seats:
        if any(fact.is_private_for(told) for fact in done.facts):
            # An edit would not make his phone ring.
            change.show_panel(told, fresh=told != seat)
    if not in_the_open:
        change.show_panel(seat, rank=Rank.UPDATE)
        for teammate in _teammates_affected(pack, before, game) - {seat}:
            change.show_panel(teammate, rank=Rank.REFRESH)
    schedule.consider_early_close(change)


def _teammates_affected(pack: Pack[Any], before: Game[Any], after: Game[Any]) -> set[Seat]:
    return {
        member
        for room, members in rooms(pack, after).items()
        if team_orders(pack, before, room) != team_orders(pack, after, room)
        for member in members
    }

"""Gives a seat's orders to the engine, and refreshes whatever shows them."""

from collections.abc import Iterable
from typing import Any

from msgspec import field
from msgspec.structs import replace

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
from tgmafia.hosting.outbox.items import NewsMessage, Rank, UnusedWordsMessage
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.hosting.table import PhaseAttachment
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import activity, schedule


class Replaced(PhaseAttachment, tag="replaced"):
    orders: dict[Seat, tuple[Order, ...]] = field(name="orders", default_factory=dict)
    """Each seat's orders that have just had to make room, for his panel to mention."""


def give(change: Change, order: Give, *, instead_of: Order | None = None) -> Action:
    """With `instead_of`, that very order makes room, where the rules alone would take the oldest or none."""
    pack, game = change.pack, change.game
    form = form_for(pack, game, order.seat, order.action)
    form.check(given := Order(order.seat, order.action, order.args, order.text, form.action.slot))
    in_the_way = list(pack.displaced(game, given))
    if instead_of in game.orders and instead_of and instead_of not in in_the_way:
        remove(change, instead_of)
        in_the_way = [instead_of]
    if form.action.caption and not order.text:
        order = _with_caption_kept(change, order, in_the_way)
    done = change.apply(order)
    _note_replacements(change, order, done, but=instead_of)
    _show(change, order.seat, game, done, in_the_open=form.action.on_ballot)
    for old in done.replaced:
        if old.text and (old.seat, old.action) != (order.seat, order.action):
            change.post_to_seat(old.seat, UnusedWordsMessage(old.text), rank=Rank.UPDATE)
    return form.action


def remove(change: Change, old: Order) -> None:
    """The engine withdraws all of an action's orders together, so the others are given again."""
    others = [order for order in change.game.orders_of(old.seat) if order.action == old.action and not order.final]
    others.remove(old)
    withdraw(change, old.seat, old.action)
    for order in others:
        give(change, Give(order.seat, order.action, order.args, order.text))


def withdraw(change: Change, seat: Seat, action: str | None = None) -> None:
    """Take back the orders for one action or, with none named, pass."""
    before = change.game
    done = change.apply(Withdraw(seat, action))
    _note_replacements(change, Give(seat, action or ""), done)
    _show(change, seat, before, done, in_the_open=False)


def withdraw_vote(change: Change, seat: Seat) -> None:
    for action in change.pack.ballot_actions:
        if change.game.phase in action.phases:
            _show(change, seat, change.game, change.apply(Withdraw(seat, action.id)), in_the_open=True)


def _with_caption_kept(change: Change, order: Give, replaced: Iterable[Order]) -> Give:
    """A new target does not cost him what he wrote. If the rules object to it now, it goes back to him."""
    text = next((old.text for old in replaced if (old.seat, old.action) == (order.seat, order.action)), "")
    if text and change.pack.objection(change.game, Order(order.seat, order.action, order.args, text)):
        change.post_to_seat(order.seat, UnusedWordsMessage(text), rank=Rank.UPDATE)
        return order
    return replace(order, text=text)


def _note_replacements(change: Change, order: Give, done: Step[Any], *, but: Order | None = None) -> None:
    replaced = change.table.attachment(Replaced)
    replaced.orders.pop(order.seat, None)
    for old in done.replaced:
        is_repeat = (old.seat, old.action, old.args) == (order.seat, order.action, order.args)
        if is_repeat or old == but or action_of(change.pack, done.game, old).on_ballot:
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
            change.show_panel(told, fresh=told != seat)
    change.show_panel(seat, rank=Rank.REFRESH if in_the_open else Rank.UPDATE)
    if not in_the_open:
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

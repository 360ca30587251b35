"""Lets computer players move when their time comes, and answer what people do."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

from msgspec.structs import replace

from tgmafia.engine import Give, Intent, Order, Refusal, Seat, action_of, ballot_orders, rooms, sole_leader, tally
from tgmafia.hosting.play import orders
from tgmafia.hosting.play.recall import Recall, lot_for
from tgmafia.hosting.play.talk.allies import Instructed
from tgmafia.hosting.play.talk.floor import Floor, call_round
from tgmafia.hosting.table import SOLO_SEAT
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import schedule, thinking
from tgmafia.hosting.timing.thinking import Thinking
from tgmafia.players import SeatView, choose_orders, view_of

_SECOND_THOUGHTS = 6


def move_computers(change: Change, recall: Recall) -> None:
    times = change.table.attachment(Thinking).due
    due = sorted((seat for seat, at in times.items() if at <= change.now), key=times.__getitem__)
    thinking.stop(change, due)
    _move(change, recall, due)
    if len(due) == len(times):
        _corner_the_leader(change)


async def heed_people(change: Change) -> None:
    """An observer: computer players who have already moved think again after a person's vote or pick."""
    table = change.table
    if not change.steps or not table.is_running or table.paused or not table.has_computers:
        return
    given, done = change.steps[-1]
    if not isinstance(given, Give) or given.seat not in table.humans:
        return
    action = action_of(change.pack, done.game, Order(given.seat, given.action))
    waiting = table.attachment(Thinking).due
    moved = [seat for seat in change.game.seats if seat not in table.humans and seat not in waiting]
    if action.team:
        team = rooms(change.pack, change.game).get(action.team, ())
        # His own pick is his latest word.
        table.attach(
            Instructed({seat: slot for seat, slot in table.attachment(Instructed).slots.items() if seat not in team})
        )
        # At once, since a delay would put off an early close, and so show that he has a team.
        _move(change, await Recall.of(change), [seat for seat in team if seat in moved])
    elif action.on_ballot and not action.final:
        # Every voter, since a change of mind among his allies alone would point them out.
        voters = [vote.seat for vote in ballot_orders(change.pack, change.game) if vote.seat in moved]
        thinking.start(change, voters, again=True)


def _move(change: Change, recall: Recall, seats: Sequence[Seat]) -> None:
    table, pack = change.table, change.pack
    for seat in seats:
        view = view_of(pack, change.game, seat, recall.history, table.humans, table.level)
        settled = table.attachment(Instructed).slots.get(seat, "")
        for order in _choose(change, view) if view else ():
            # The rules may object to what a form allows.
            with suppress(Refusal):
                if action_of(pack, change.game, Order(seat, order.action)).slot != settled:
                    orders.give(change, order)
        player = change.game.player(seat)
        is_awaited = player.alive and not player.removed and not change.game.orders_of(seat)
        if is_awaited and seat not in change.game.passed and schedule.is_night(pack, change.game):
            orders.withdraw(change, seat)


def _choose(change: Change, view: SeatView) -> Sequence[Give]:
    """Someone who plays alone should live to see a day, so on the first night they look for another victim."""
    table, pack, game = change.table, change.pack, change.game
    chosen = choose_orders(view, lot_for(change, view.seat))
    if not (table.is_solo and game.round <= 1 and schedule.is_night(pack, game)):
        return chosen
    others = (choose_orders(view, lot_for(change, view.seat, attempt)) for attempt in range(_SECOND_THOUGHTS))
    harmful = {action.id for action in pack.actions if action.intent is Intent.HARM}
    sparing = (
        each
        for each in chain([chosen], others)
        if not any(order.action in harmful and SOLO_SEAT in order.args for order in each)
    )
    return next(sparing, chosen)


def _corner_the_leader(change: Change) -> None:
    """Not all rules hold a trial, so whoever leads the ballot gets a word before it closes."""
    table, floor = change.table, change.table.attachment(Floor)
    leader = sole_leader(tally(vote for vote in ballot_orders(change.pack, change.game) if vote.targets))
    takes_over = floor.cornered in table.humans and leader not in table.humans
    if leader and (takes_over or not floor.cornered):
        table.attach(replace(floor, cornered=leader, has_defended=False))
        call_round(change)

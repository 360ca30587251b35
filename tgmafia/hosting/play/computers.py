"""Lets computer players move when their time comes, and answer what people do."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from tgmafia.engine import Give, Intent, Lot, Order, Refusal, Seat, action_of, ballot_orders, rooms
from tgmafia.hosting.outbox.items import Notice, Rank
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.hosting.play import orders
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import schedule, thinking
from tgmafia.hosting.timing.thinking import Thinking
from tgmafia.players import Ground, History, Reason, SeatView, choose_orders, reason_for, view_of
from tgmafia.storage import journal

# The share of ballots on which one computer player says why he votes as he does.
_TALKATIVENESS = 0.5
_WORDED = (Ground.DEFENDED, Ground.ACCUSED, Ground.GRUDGE, Ground.AGREES)


async def move_computers(change: Change) -> None:
    times = change.table.attachment(Thinking).due
    due = sorted((seat for seat, at in times.items() if at <= change.now), key=times.__getitem__)
    thinking.stop(change, due)
    await _move(change, due)


async def heed_people(change: Change) -> None:
    """An observer: computer players who have already moved think again after a person's vote or pick."""
    table = change.table
    if not change.steps or not table.is_running or table.paused or len(table.humans) == len(table.occupants):
        return
    given, done = change.steps[-1]
    if not isinstance(given, Give) or given.seat not in table.humans:
        return
    action = action_of(change.pack, done.game, Order(given.seat, given.action))
    waiting = table.attachment(Thinking).due
    moved = [seat for seat in change.game.seats if seat not in table.humans and seat not in waiting]
    if action.team:
        # At once, since a delay would put off an early close, and so show that he has a team.
        await _move(change, [seat for seat in rooms(change.pack, change.game).get(action.team, ()) if seat in moved])
    elif action.on_ballot and not action.final:
        # Every voter, since a change of mind among his allies alone would point them out.
        thinking.start(change, [vote.seat for vote in ballot_orders(change.pack, change.game) if vote.seat in moved])


async def _move(change: Change, seats: Sequence[Seat]) -> None:
    if not seats:
        return
    table, pack, history = change.table, change.pack, await _recall(change)
    for seat in seats:
        view = view_of(pack, change.game, seat, history, table.humans)
        for order in choose_orders(view, _lot(change, seat)) if view else ():
            is_first_vote = all(vote.seat != seat for vote in ballot_orders(pack, change.game))
            # The rules may object to what a form allows.
            with suppress(Refusal):
                action = orders.give(change, order)
                if view and action.on_ballot and action.intent is Intent.HARM and is_first_vote:
                    _explain(change, order, view)
        player = change.game.player(seat)
        is_awaited = player.alive and not player.removed and not change.game.orders_of(seat)
        if is_awaited and seat not in change.game.passed and schedule.is_night(pack, change.game):
            orders.withdraw(change, seat)


async def _recall(change: Change) -> History:
    """The journal's inputs are read as well as its facts: a player remembers his own orders and the open votes."""
    table, pack, game = change.table, change.pack, change.game
    history = History(pack, table.cast or pack.cast(len(game.players), game.options))
    on_ballot = {(phase, action.id) for action in pack.actions if action.on_ballot for phase in action.phases}
    for entry in await journal.entries(change.runtime.db, table.id):
        is_vote = isinstance(entry.given, Give) and (entry.phase, entry.given.action) in on_ballot
        in_the_open = is_vote and not pack.hides_votes(replace(game, phase=entry.phase, round=entry.round))
        history.add(entry.given, entry.facts, in_the_open=in_the_open, phase=entry.phase)
    return history


def _explain(change: Change, vote: Give, view: SeatView) -> None:
    """Who speaks is drawn from all living computer players, so that speaking says nothing of a role."""
    table, game = change.table, change.game
    target = vote.args[0] if vote.args else None
    computers = [seat for seat in game.seats_of() if seat not in table.humans]
    if not isinstance(target, int) or vote.seat not in computers or change.pack.hides_votes(game):
        return
    lot = _lot(change, "speaker")
    if lot.chance(_TALKATIVENESS) and lot.pick(computers) == vote.seat:
        reason = reason_for(view, target)
        reason = reason if reason.kind in _WORDED else Reason(Ground.HUNCH)
        seats = {"target": target} | ({"other": reason.other} if reason.other else {})
        names = {"player": table.occupant(vote.seat).name}
        change.post(GROUP, Notice(f"computer-reason-{reason.kind}", seats=seats, names=names), rank=Rank.ATMOSPHERE)


def _lot(change: Change, purpose: object) -> Lot:
    return Lot(change.table.attachment(Thinking).seed, change.table.turn, purpose)

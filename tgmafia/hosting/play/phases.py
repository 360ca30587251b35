"""Opening and closing phases, and ending the game."""

from collections.abc import Sequence

from msgspec.structs import replace

from tgmafia.engine import STOPPED, ClosePhase, Result, Seat, Step, StopGame, has_ballot
from tgmafia.hosting.lobby import lobby
from tgmafia.hosting.outbox.items import FarewellMessage, Notice, Rank, ResultMessage
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.hosting.play import delays, fairness, idling
from tgmafia.hosting.play.talk import floor, people
from tgmafia.hosting.table import Alarm, Ending, Pause, Stage, Table, UnfinishedOrder
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import schedule
from tgmafia.texts.names import distinct_names


def open_phase(change: Change) -> None:
    table = change.table
    table.phase_attachments = {}
    table.unfinished_orders = {
        user: UnfinishedOrder(order.seat, stage=Stage.LAPSED, touched_at=order.touched_at)
        for user, order in table.unfinished_orders.items()
        if order.awaits_text
    }
    schedule.schedule_phase(change)
    if table.has_computers:
        floor.call_round(change)
    schedule.show_phase(change, rank=Rank.PROMPT)
    change.show_status()
    schedule.consider_early_close(change)


def close_phase(change: Change) -> None:
    table, closing = change.table, change.game
    if absent := missing_from_roll_call(change):
        _deal_again(change, absent)
        return
    people.show_the_unshown(change)
    fairness.note_votes(change)
    delays.remember_long_ones(change)
    # A ballot that has closed early still shows time to vote, so it does not wait to gather changes.
    rank = Rank.UPDATE if has_ballot(change.pack, closing.phase) else Rank.REFRESH
    schedule.show_phase(change, closing=True, rank=rank)
    done = change.apply(ClosePhase())
    table.opening_step = table.steps
    if done.game.result:
        _finish(change, Ending.PLAYED)
    elif idling.is_deserted(table):
        desert(change)
    else:
        if done.game.round != closing.round:
            idling.warn_or_remove_idle(change)
        open_phase(change)


def desert(change: Change) -> None:
    change.apply(StopGame())
    _finish(change, Ending.DESERTED)


def stop(change: Change, by: str = "", actor: int | None = None) -> None:
    """Break off a lobby or a game."""
    if change.table.in_lobby:
        lobby.cancel(change, Ending.CANCELLED)
        return
    fairness.note_stop(change, actor, by)
    try:
        schedule.show_phase(change, closing=True)
        change.apply(StopGame())
    except Exception:
        if change.table.paused is not Pause.FAULT:
            raise
        # Rules that have already failed must not hold the group for ever, so it ends without them.
        change.record(StopGame(), Step(replace(change.game, result=Result(STOPPED, ()))))
    change.table.opening_step = change.table.steps
    _finish(change, Ending.STOPPED)


def _finish(change: Change, ending: Ending) -> None:
    change.end(ending)
    change.post(GROUP, ResultMessage(), "result")
    change.show_status()
    winners = change.game.result.winners if change.game.result else ()
    for seat in () if change.table.is_solo else change.table.humans:
        if not change.game.player(seat).removed or seat in winners:
            change.post_to_seat(seat, FarewellMessage(seat), rank=Rank.UPDATE)


def missing_from_roll_call(change: Change) -> list[Seat]:
    if not change.pack.phase(change.game.phase).roll_call:
        return []
    answered = {order.seat for order in change.game.orders}
    return [seat for seat in change.table.humans if seat not in answered]


def _deal_again(change: Change, absent: Sequence[Seat]) -> None:
    """The new deal is a new game, so that no button, room or fact of the old one carries over."""
    old = change.table
    schedule.show_phase(change, closing=True)
    change.apply(StopGame())
    change.end(Ending.REDEALT)
    change.show_status()
    change.announce("notice-redeal", names=", ".join(distinct_names(old.names)[seat - 1] for seat in absent))
    for seat in old.humans:
        change.post_to_seat(seat, Notice("notice-redeal-dropped" if seat in absent else "notice-redeal-you"))
    table = Table(
        id=change.runtime.new_game_id(),
        group=old.group,
        topic=old.topic,
        title=old.title,
        language=old.language,
        settings=old.settings,
        pack=old.pack,
        pace=old.pace,
        host=old.host,
        has_master=old.has_master,
        occupants=tuple(occupant for seat, occupant in enumerate(old.occupants, 1) if seat not in absent),
        setup=old.setup,
        cast=old.cast,
        own_setup=old.own_setup,
        level=old.level,
    )
    change.successor = Change(change.runtime, table, is_new=True)
    lobby.open_lobby(change.successor)
    if table.humans and len(table.occupants) in lobby.sizes(table, change.pack):
        change.successor.table.alarms[Alarm.DEADLINE] = change.now

"""Sets and moves a table's alarms."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from tgmafia.engine import Game, Pack, Seat, action_of, ballot_orders, forms, has_ballot
from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.outbox.items import Notice, PhaseMessage, Rank
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.hosting.table import Alarm, Pause, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import activity, daily, pace, thinking

# Lets the last player to press see his choice saved, and change it.
EARLY_CLOSE_GRACE = 5


def schedule_phase(change: Change) -> None:
    table, game = change.table, change.game
    phase = change.pack.phase(game.phase)
    length = change.scaled(pace.phase_length(table, change.pack, phase, change.now))
    deadline = change.now + length
    table.opened_at, table.extended = change.now, False
    if table.paused is Pause.BY_HOST:
        # He has begun the game from a lobby that he was holding open.
        table.paused = None
    table.alarms = {Alarm.DEADLINE: deadline}
    if phase.mark:
        table.alarms[Alarm.MARK] = deadline - length * phase.mark
    if table.pace is not Pace.LIVE:
        table.alarms[Alarm.REMINDER] = deadline - change.scaled(pace.reminder_lead(length / change.scaled(1)))
    if table.is_solo:
        table.alarms = {Alarm.ABANDONED: change.now + pace.SOLO_PATIENCE}
    thinking.start(change, [seat for seat in game.seats if table.occupant(seat).user is None])


def consider_early_close(change: Change) -> None:
    """Close ahead of time if there is nothing left to wait for."""
    table, game = change.table, change.game
    if change.pack.is_settled(game):
        table.alarms[Alarm.EARLY_CLOSE] = change.now
    elif _all_have_pressed(change):
        table.alarms[Alarm.EARLY_CLOSE] = change.now + change.scaled(EARLY_CLOSE_GRACE)
    else:
        table.alarms.pop(Alarm.EARLY_CLOSE, None)


def ends_when_all_press(table: Table, pack: Pack[Any]) -> bool:
    return table.settings.early_night and is_night(pack, table.state) and not pack.fallen_may_move(table.state)


def _all_have_pressed(change: Change) -> bool:
    table, game = change.table, change.game
    if not ends_when_all_press(table, change.pack):
        return False
    if any(map(table.unfinished_order, table.unfinished_orders)):
        return False
    return all(_has_pressed(change, player.seat) for player in game.living if not player.removed)


def _has_pressed(change: Change, seat: Seat) -> bool:
    game, pack = change.game, change.pack
    orders = game.orders_of(seat)
    if seat in game.passed or any(not action_of(pack, game, order).aside for order in orders):
        return True
    # An order on the side must not cost a person the move that he has yet to make.
    is_computer = change.table.occupant(seat).user is None
    return bool(orders) and (is_computer or all(form.action.aside for form in forms(pack, game, seat)))


def is_night(pack: Pack[Any], game: Game[Any]) -> bool:
    """A phase of secret moves alone, in which every living player has a button."""
    phase = pack.phase(game.phase)
    return phase.secret and not phase.roll_call and not has_ballot(pack, phase.id)


def postpone(change: Change, seconds: float) -> None:
    """Move the deadline, and with it the alarms that are measured back from it."""
    table = change.table
    for alarm in (Alarm.DEADLINE, Alarm.MARK, Alarm.REMINDER):
        if alarm in table.alarms:
            table.alarms[alarm] += seconds
    show_times(change)


def make_up_for_pause(change: Change) -> None:
    """Give back the time that the pause took. A daily phase still closes at one of the set times."""
    table = change.table
    phase = change.pack.phase(table.game.phase) if table.game else None
    left = (table.deadline or 0) - change.now
    if phase is None or table.pace is not Pace.DAILY or daily.is_interlude(phase):
        postpone(change, change.now - max(table.paused_at, table.opened_at))
    elif left < change.scaled(pace.fair_time(table, phase)):
        postpone(change, change.scaled(pace.phase_length(table, change.pack, phase, change.now)) - left)
    else:
        show_times(change)


def make_up_for_delay(change: Change) -> None:
    """After an outage or a long wait to send, give everyone his time back."""
    table = change.table
    if table.paused or table.deadline is None:
        return
    phase = change.pack.phase(table.game.phase) if table.game else None
    lacking = change.now + change.scaled(pace.fair_time(table, phase)) - table.deadline
    if lacking <= 0:
        return
    table.extended = True
    if table.game:
        # Taps may have been lost, so nobody is idle for this round.
        activity.mark_active(change, table.game.seats)
    # After a short outage people are still about, and a daily game should not lose a day to it.
    if table.pace is Pace.LIVE or lacking <= change.scaled(pace.HOUR):
        postpone(change, lacking)
    else:
        _reschedule(change, table.deadline, pace.fair_time(table, phase))
    if table.pace is not Pace.LIVE:
        _announce_deadline(change, table.alarms[Alarm.DEADLINE])


def _reschedule(change: Change, missed: float, left: float) -> None:
    table = change.table
    if table.pace is Pace.DAILY:
        left = daily.closing_after_outage(table, change.pack, change.now + left) - change.now
    deadline = change.now + change.scaled(left)
    postpone(change, deadline - missed)
    if table.game:
        table.alarms[Alarm.REMINDER] = deadline - change.scaled(pace.reminder_lead(left))


def _announce_deadline(change: Change, deadline: float) -> None:
    local = datetime.fromtimestamp(round(deadline), ZoneInfo(change.table.settings.time_zone))
    notice = Notice("notice-deadline-moved", {"date": f"{local:%d.%m}", "time": f"{local:%H:%M %Z}"})
    change.post(GROUP, notice, rank=Rank.UPDATE)


def show_times(change: Change) -> None:
    if change.table.in_lobby:
        change.show_lobby()
    else:
        show_phase(change)
        change.show_status()


def show_phase(change: Change, *, rank: Rank = Rank.REFRESH, closing: bool = False, fresh: bool = False) -> None:
    game, pack = change.game, change.pack
    votes = ballot_orders(pack, game) if closing and pack.phase(game.phase).shows_tally else ()
    item = PhaseMessage(game.turn, game.phase, game.round, change.table.opening_step, tuple(pack.heading(game)), votes)
    change.post(GROUP, item, f"phase:{game.turn}", rank=rank, fresh=fresh)

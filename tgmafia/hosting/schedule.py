"""Sets and moves a table's alarms."""

from typing import Any

from tgmafia.engine import Game, Lot, Pack, Seat, action_of, ballot_orders, forms, has_ballot
from tgmafia.hosting import pace
from tgmafia.hosting.change import Change
from tgmafia.hosting.groups import Pace
from tgmafia.hosting.posts import GROUP, PhasePost, Rank
from tgmafia.hosting.table import Alarm, Pause

# Seconds that a computer player seems to think, at least and at most.
_THINKING = (3, 20)
# Lets the last player to press see his choice saved, and change it.
_EARLY_CLOSE_GRACE = 5


def schedule_phase(change: Change) -> None:
    table, game = change.table, change.game
    phase = change.pack.phase(game.phase)
    length = change.scaled(pace.phase_length(table, phase, change.now))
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
    table.computers_due = {}
    for seat in game.seats:
        if table.occupant(seat).user is None:
            schedule_computer(change, seat)


def schedule_computer(change: Change, seat: int) -> None:
    table = change.table
    least, most = map(change.scaled, _THINKING)
    most = min(most, ((table.deadline or change.now) - change.now) / 2)
    delay = min(least, most) + Lot(table.computer_seed, table.turn, seat, "delay").fraction() * max(most - least, 0)
    table.computers_due[seat] = change.now + delay
    table.alarms[Alarm.COMPUTERS] = min(table.computers_due.values())


def consider_early_close(change: Change) -> None:
    """Close ahead of time if there is nothing left to wait for."""
    table, game = change.table, change.game
    if change.pack.is_settled(game):
        table.alarms[Alarm.EARLY_CLOSE] = change.now
    elif _all_have_pressed(change):
        table.alarms[Alarm.EARLY_CLOSE] = change.now + change.scaled(_EARLY_CLOSE_GRACE)
    else:
        table.alarms.pop(Alarm.EARLY_CLOSE, None)


def _all_have_pressed(change: Change) -> bool:
    table, game, pack = change.table, change.game, change.pack
    if not (table.settings.early_night and is_night(pack, game)) or pack.fallen_may_move(game):
        return False
    if any(map(table.draft_of, table.drafts)):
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
    if phase is None or table.pace is not Pace.DAILY or pace.is_interlude(phase):
        postpone(change, change.now - max(table.paused_at, table.opened_at))
    elif left < change.scaled(pace.fair_time(table, phase)):
        postpone(change, change.scaled(pace.phase_length(table, phase, change.now)) - left)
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
        table.last_activity = table.game.round
        table.last_seen = dict.fromkeys(table.game.seats, table.game.round)
    postpone(change, lacking)


def show_times(change: Change) -> None:
    if change.table.in_lobby:
        change.show_lobby()
    else:
        show_phase(change)
        change.show_status()


def show_phase(change: Change, *, rank: Rank = Rank.DECORATION, closing: bool = False) -> None:
    game, pack = change.game, change.pack
    votes = ballot_orders(pack, game) if closing and pack.phase(game.phase).shows_tally else ()
    post = PhasePost(game.turn, game.phase, game.round, change.table.opening_step, tuple(pack.heading(game)), votes)
    change.post(GROUP, post, f"phase:{game.turn}", rank=rank)

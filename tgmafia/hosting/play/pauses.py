"""Pausing and extending. Each is announced."""

from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Notice, Rank
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.hosting.play import delays, lost_messages
from tgmafia.hosting.play.delays import Pauser
from tgmafia.hosting.table import Pause
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import activity, pace, schedule

# How far ahead /extend can push a deadline, in extensions.
MOST_EXTENSIONS = 30


def pause(change: Change, by: str, user: int | None = None) -> None:
    table = change.table
    if table.paused:
        raise Denied("denied-paused")
    table.paused, table.paused_at = Pause.BY_HOST, change.now
    table.attach(Pauser(user, by))
    change.announce("notice-paused", by=by)
    schedule.show_times(change)


def resume(change: Change, by: str | None) -> None:
    """With nobody `by`, the pause has run out or its cause has gone."""
    table = change.table
    if not table.paused:
        raise Denied("denied-not-paused")
    delays.note_end_of_pause(change)
    was, table.paused = table.paused, None
    lost_messages.send_again(change)
    notice = Notice("notice-resumed", names={"by": by}) if by else Notice("notice-pause-over")
    # With a merge key, attempts that fail in turn leave one notice to send again.
    change.post(
        GROUP, notice, "resumed" if was is Pause.UNREACHABLE else "", rank=Rank.UPDATE, fresh=was is Pause.UNREACHABLE
    )
    schedule.make_up_for_pause(change)
    if was is not Pause.BY_HOST:
        schedule.make_up_for_delay(change)
    if was is Pause.UNREACHABLE and table.is_running:
        activity.mark_active(change, change.game.seats)
    if was is Pause.FAULT:
        # A message that could not be worded was dropped.
        for seat in table.humans if table.is_running else ():
            change.show_panel(seat)


def end_with_departure(change: Change, user: int) -> None:
    """A pause does not outlast whoever set it. If that is not known, it is the host's."""
    table, pauser = change.table, change.table.attachment(Pauser).user
    if table.paused is Pause.BY_HOST and (pauser == user if pauser else table.is_hosted_by(user)):
        resume(change, None)


def extend(change: Change, by: str, user: int, wanted: float | None = None) -> None:
    table = change.table
    step = change.scaled(pace.extension(table))
    seconds = change.scaled(wanted) if wanted else step
    if (table.deadline or 0) - change.now + seconds - step > step * MOST_EXTENSIONS:
        raise Denied("denied-long-enough")
    if table.is_running:
        change.announce("notice-extended", by=by)
        delays.note_extension(change, user, by, seconds)
    schedule.postpone(change, seconds)

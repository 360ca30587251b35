"""Who hosts a table, and whether as its game master."""

from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Occupant
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import schedule


def hand_over(change: Change, host: Occupant, by: str) -> None:
    table = change.table
    if table.has_master and not table.in_lobby:
        raise Denied("denied-master-stays")
    if table.is_hosted_by(host.user):
        raise Denied("denied-outdated")
    table.host, table.has_master = host, False
    change.announce("notice-new-host", by=by, host=host.name)
    schedule.show_times(change)


def toggle_master(change: Change, user: int) -> None:
    table = change.table
    if not table.in_lobby:
        raise Denied("denied-already-begun")
    if not table.is_hosted_by(user):
        raise Denied("denied-master-host-only")
    if table.seat_of(user):
        raise Denied("denied-master-seat")
    table.has_master = not table.has_master
    change.show_lobby()


def dismiss_master(change: Change, user: int) -> None:
    """He has left the group, so he loses his desk, and the hosting can be handed over again."""
    table = change.table
    if table.master != user:
        return
    table.has_master = False
    change.drop_unfinished_order(user)
    change.announce("notice-master-left")
    schedule.show_times(change)
    if table.is_running:
        schedule.consider_early_close(change)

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


def pass_on(change: Change, user: int) -> None:
    """He has gone. If he was the host, the first of the remaining people takes over, a living one if there is any."""
    table = change.table
    if not table.is_hosted_by(user):
        return
    if table.has_master:
        table.has_master = False
        change.drop_unfinished_order(user)
        change.announce("notice-master-left")
    heirs = [seat for seat, other in table.humans.items() if other != user and table.holds(other)]
    heir = min(heirs, key=lambda seat: bool(table.game and not table.game.player(seat).alive), default=None)
    table.host = table.occupant(heir) if heir else None
    if table.host:
        change.announce("notice-host-left", host=table.host.name)
    if table.in_lobby:
        change.show_lobby()
    else:
        change.show_status()

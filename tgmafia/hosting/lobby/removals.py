"""Whoever was removed from a lobby stays out of that game."""

from msgspec import field

from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Attachment
from tgmafia.hosting.tables.change import Change


class Removed(Attachment, tag="removed_from_lobby"):
    users: tuple[int, ...] = field(name="users", default=())


def note(change: Change, user: int) -> None:
    change.table.attach(Removed((*change.table.attachment(Removed).users, user)))


def undo(change: Change, user: int) -> None:
    change.table.attach(Removed(tuple(other for other in change.table.attachment(Removed).users if other != user)))


async def keep_out(change: Change) -> None:
    """An observer, so it holds for a substitute's seat too, and for a new deal."""
    table, before = change.table, change.before
    if before is None:
        return
    if change.successor:
        change.successor.table.attach(before.attachment(Removed))
    if table.occupants != before.occupants and {*table.attachment(Removed).users} & {*table.humans.values()}:
        raise Denied("denied-removed-from-lobby")

"""Whoever could read a room has seen its secrets, and so may not step into a seat."""

from contextlib import suppress

from msgspec import field

from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Attachment, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.tables.registry import Tables


class Witnesses(Attachment, tag="witnesses"):
    users: tuple[int, ...] = field(name="users", default=())


async def note_witnesses(tables: Tables, table: Table | None, readers: set[int]) -> None:
    if table and (new := readers.difference(table.insiders, table.attachment(Witnesses).users)):
        with suppress(Denied):
            async with tables.change(table.id) as change:
                change.table.attach(Witnesses(tuple(sorted(new.union(change.table.attachment(Witnesses).users)))))


async def refuse_witnesses(change: Change) -> None:
    for seat in change.vacated:
        if change.table.occupant(seat).user in change.table.attachment(Witnesses).users:
            raise Denied("denied-insider")

"""A lobby whose players and rules are set beforehand. Whoever reserves it also keeps others out."""

from msgspec import field

from tgmafia.hosting.table import Attachment, Table


class Reservation(Attachment, tag="reservation"):
    is_made: bool = field(name="is_made", default=False)


def reserve(table: Table) -> None:
    table.attach(Reservation(is_made=True))


def is_reserved(table: Table) -> bool:
    return table.attachment(Reservation).is_made

"""What the group could not be sent. It is kept with the game, and sent again when the game resumes."""

from msgspec import Struct, field

from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.queue import ONE_OFF
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.hosting.table import Attachment
from tgmafia.hosting.tables.change import Change
from tgmafia.storage.outbox import OutboxRow

_MOST_KEPT = 100


class LostMessage(Struct, frozen=True):
    merge_key: str = field(name="merge_key")
    rank: int = field(name="rank")
    kind: str = field(name="kind")
    body: str = field(name="body")


class LostMessages(Attachment, tag="lost_messages"):
    messages: tuple[LostMessage, ...] = field(name="messages", default=())


def keep(change: Change, row: OutboxRow) -> None:
    if row.rank < Rank.REFRESH:
        return
    kept = {message.merge_key: message for message in change.table.attachment(LostMessages).messages}
    older = kept.get(row.merge_key)
    rank = max(row.rank, older.rank if older else Rank.UPDATE)
    kept[row.merge_key] = LostMessage(row.merge_key, rank, row.kind, row.body.decode())
    change.table.attach(LostMessages(tuple(kept.values())[-_MOST_KEPT:]))


def send_again(change: Change) -> None:
    table = change.table
    for lost in table.attachment(LostMessages).messages:
        merge_key = "" if lost.merge_key.startswith(ONE_OFF) else lost.merge_key
        change.runtime.outbox.post_encoded(
            change.transaction, table.id, GROUP, lost.kind, lost.body.encode(), merge_key, rank=Rank(lost.rank)
        )
    table.attach(LostMessages())

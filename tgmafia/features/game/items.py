"""This feature's own outbox items. Those that hosting posts are in `hosting/outbox/items.py`."""

from msgspec import field

from tgmafia.engine import Seat
from tgmafia.hosting.outbox.items import Job, OutboxItem


class GroupPanelMessage(OutboxItem, frozen=True, tag="group_panel"):
    user: int = field(name="user")
    edits: int | None = field(name="edits", default=None)
    """The ephemeral message whose button he pressed."""


class ResendPanelJob(Job, frozen=True, tag="resend_panel"):
    seat: Seat = field(name="seat")

"""A solo game's own messages."""

from msgspec import field

from tgmafia.hosting.outbox.items import OutboxItem
from tgmafia.hosting.table import Attachment


class SoloIntro(OutboxItem, frozen=True, tag="solo_intro"):
    pass


class SoloNews(OutboxItem, frozen=True, tag="solo_news"):
    """What one step told him alone."""

    step: int = field(name="step")


class SoloPanel(OutboxItem, frozen=True, tag="solo_panel"):
    number: int = field(name="number")


class LatestPanel(Attachment, tag="solo_latest_panel"):
    number: int = field(name="number", default=0)
    """Any other is deleted. Each has a merge key of its own, so that it waits behind the talk that it follows."""

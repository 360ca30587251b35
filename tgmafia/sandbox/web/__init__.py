"""A web page that plays the part of the Telegram app."""

from tgmafia.sandbox.web.page import mount_page
from tgmafia.sandbox.web.stage import PackOffer, Stage

__all__ = ["PackOffer", "Stage", "mount_page"]

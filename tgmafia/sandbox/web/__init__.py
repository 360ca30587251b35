"""A web page that plays the part of the Telegram app."""

from .page import mount_page
from .stage import PackOffer, Stage

__all__ = ["PackOffer", "Stage", "mount_page"]

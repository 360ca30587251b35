"""The released name of `tgmafia.app.running_bot`."""

from tgmafia.app import running_bot

__all__ = ["running_bot"]

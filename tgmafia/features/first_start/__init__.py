"""What `tgmafia init` does in Telegram. It is plugged in only while that command runs."""

from tgmafia.features.first_start.operator_link import OperatorLink
from tgmafia.features.first_start.presentation import present_bot

__all__ = ["OperatorLink", "present_bot"]

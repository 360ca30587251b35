"""Whom an outbox item is for. These strings are stored."""

from tgmafia.engine import Seat

GROUP = "group"
MASTER = "master"
UPLOADS = "uploads"
JOBS = "errand"


def to_seat(seat: Seat) -> str:
    return f"seat:{seat}"


def to_chat(chat_id: int) -> str:
    return f"chat:{chat_id}"


def to_uploads(recipient: str) -> str:
    """A second queue to the same chat, so that a slow upload holds up no text."""
    return f"{UPLOADS}:{recipient}"


def job_queue(name: str) -> str:
    """For jobs that write to no chat of their own. Those in one queue run one at a time."""
    return f"{JOBS}:{name}"

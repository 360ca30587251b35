"""The messages and jobs of rooms, and the queues that they wait in."""

from msgspec import field

from tgmafia.engine import Seat
from tgmafia.hosting.outbox.items import Job, OutboxItem, Rank
from tgmafia.hosting.outbox.recipients import job_queue, to_seat
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.storage import Transaction


def to_room(room: str) -> str:
    return f"room:{room}"


class AssignRoomsJob(Job, frozen=True, tag="AlignRooms"):
    """Have a game's rooms tended, and find one for each faction that has none."""


class SyncRoomJob(Job, frozen=True, tag="TendRoom"):
    chat_id: int = field(name="chat_id")
    intruder: str = field(name="intruder", default="")
    """Whose entry set this off."""
    is_recount: bool = field(name="is_recount", default=False)


class RecountRoomJob(Job, frozen=True, tag="RecountRoom"):
    chat_id: int = field(name="chat_id")


class InvitationMessage(OutboxItem, frozen=True, tag="DoorPost"):
    """Tells a member how to reach his allies."""

    seat: Seat = field(name="seat")
    faction: str = field(name="faction")
    after_failure: bool = field(name="after_failure", default=False)
    is_asked_for: bool = field(name="is_asked_for", default=False)


class BoardMessage(OutboxItem, frozen=True, tag="BoardPost"):
    faction: str = field(name="faction")


class AlliesMessage(OutboxItem, frozen=True, tag="AlliesPost"):
    """What a member said or, with no speaker, the name of an intruder who was removed."""

    faction: str = field(name="faction")
    speaker: Seat | None = field(name="speaker")
    text: str = field(name="text")
    listeners: tuple[Seat, ...] = field(name="listeners", default=())


def assign_rooms(runtime: BaseRuntime, transaction: Transaction, game_id: str) -> None:
    runtime.outbox.post(transaction, game_id, job_queue("rooms"), AssignRoomsJob(), "align")


def sync_room(runtime: BaseRuntime, transaction: Transaction, job: SyncRoomJob) -> None:
    """One queue for each room, so that no two jobs work on it at once."""
    merge_key = "" if job.intruder or job.is_recount else "tend"
    runtime.outbox.post(transaction, "", job_queue(f"room:{job.chat_id}"), job, merge_key)


def show_invitation(
    runtime: BaseRuntime, transaction: Transaction, game_id: str, invitation: InvitationMessage
) -> None:
    runtime.outbox.post(
        transaction, game_id, to_seat(invitation.seat), invitation, f"door:{invitation.faction}", fresh=True
    )


def show_board(runtime: BaseRuntime, transaction: Transaction, game_id: str, faction: str, *, fresh: bool) -> None:
    rank = Rank.ESSENTIAL if fresh else Rank.REFRESH
    runtime.outbox.post(transaction, game_id, to_room(faction), BoardMessage(faction), "board", rank=rank, fresh=fresh)

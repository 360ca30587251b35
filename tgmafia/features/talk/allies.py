"""Passes what a person says in his room on to the computer players there."""

from contextlib import suppress

from msgspec import field

from tgmafia.engine import Seat
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Job, Rank
from tgmafia.hosting.outbox.recipients import job_queue, to_seat
from tgmafia.hosting.play.talk.allies import computer_allies, instruct
from tgmafia.hosting.play.talk.cast import listener_at
from tgmafia.hosting.table import Table
from tgmafia.telegram.request import Request
from tgmafia.telegram.sending.context import RenderContext


class InstructJob(Job, frozen=True, tag="instruct_allies"):
    turn: int = field(name="turn")
    seat: Seat = field(name="seat")
    room: str = field(name="room")
    target: Seat | None = field(name="target")
    answer_to: str = field(name="answer_to")


def tell_computer_allies(
    request: Request, table: Table, room: str, text: str, answer_to: str = "", *, must_answer: bool = False
) -> bool:
    """Whether one of them will answer. It is a job, since the caller may be holding the table's lock."""
    pack, seat = table.pack_in(request.runtime.packs), table.seat_of(request.user_id)
    if seat is None or not table.state.player(seat).alive or not computer_allies(table, pack, seat, room):
        return False
    target = listener_at(table, pack).pick(text)
    if target or must_answer:
        job = InstructJob(table.turn, seat, room, target, answer_to or to_seat(seat))
        request.runtime.outbox.post(request.transaction, table.id, job_queue("allies"), job)
    return bool(target or must_answer)


async def instruct_allies(context: RenderContext, job: InstructJob) -> None:
    with suppress(Denied):
        async with context.runtime.tables.change(context.table.id, turn=job.turn) as change:
            if answer := instruct(change, job.seat, job.room, job.target):
                change.post(job.answer_to, answer, rank=Rank.UPDATE)

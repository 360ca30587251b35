"""A game in a place where the bot may no longer write."""

from contextlib import suppress

from aiogram.exceptions import TelegramAPIError, TelegramForbiddenError
from msgspec import field

from tgmafia.features.stalled.notices import Act, Notices, guests_of, host_of
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.hosting.play import fairness, lost_messages, pauses
from tgmafia.hosting.table import Attachment, Occupant, Pause, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import schedule
from tgmafia.storage import Transaction
from tgmafia.storage.outbox import OutboxRow
from tgmafia.telegram.client import says
from tgmafia.telegram.intake.raw import group_message
from tgmafia.telegram.members import is_present
from tgmafia.telegram.request import Request
from tgmafia.telegram.runtime import RawUpdate, Runtime

_CAUSES = {
    "deleted": ("topic_deleted", "message thread not found"),
    "closed": ("topic_closed",),
    "rights": (
        *("rights to send", "chat_write_forbidden", "chat_send_plain_forbidden", "chat_restricted"),
        *("need administrator rights", "chat not found", "channel_private"),
    ),
}
_TO_HOST = "unreachable:"
"""With the game's id, the merge key by which a refusal of the host's notice is known."""


class Unreachable(Attachment, tag="unreachable"):
    cause: str = field(name="cause", default="")
    was_paused: bool = field(name="was_paused", default=False)
    """The host had paused it before, so it does not resume by itself."""


async def note_refusal(runtime: Runtime, row: OutboxRow, error: TelegramAPIError) -> None:
    if row.merge_key.startswith(_TO_HOST):
        table = runtime.tables.get(row.merge_key.removeprefix(_TO_HOST))
        if table and table.paused is Pause.UNREACHABLE:
            transaction = Transaction()
            await _tell_others(runtime, transaction, table)
            await runtime.db.commit(transaction)
    elif row.recipient == GROUP and (cause := _cause(error)):
        with suppress(Denied):
            async with runtime.tables.change(row.game) as change:
                lost_messages.keep(change, row)
                if not change.table.is_stalled:
                    await _pause(runtime, change, cause)


def is_topic_closed_or_reopened(raw: RawUpdate) -> bool | None:
    return not {"forum_topic_closed", "forum_topic_reopened"}.isdisjoint(group_message(raw) or ()) or None


async def follow_right_to_write(request: Request) -> bool:
    message = request.message
    if event := request.update.my_chat_member:
        member = event.new_chat_member
        if not request.is_private and is_present(member):
            may_write = getattr(member, "can_send_messages", True)
            await _follow(request, request.tables.in_group(request.group), "rights", may_write=may_write)
    elif message and (message.forum_topic_closed or message.forum_topic_reopened):
        here = request.tables.at(request.group, request.topic)
        await _follow(request, [here] if here else [], "closed", may_write=not message.forum_topic_closed)
    return True


async def _follow(request: Request, tables: list[Table], cause: str, *, may_write: bool) -> None:
    culprit = Occupant(request.user.id, request.name) if request.user and not may_write else None
    for table in tables:
        with suppress(Denied):
            async with request.tables.change(table.id) as change:
                fairness.note_shut_out(change, culprit)
                is_mended = may_write and change.table.attachment(Unreachable) == Unreachable(cause)
                if change.table.paused is Pause.UNREACHABLE and is_mended:
                    pauses.resume(change, None)


def _cause(error: TelegramAPIError) -> str | None:
    otherwise = "rights" if isinstance(error, TelegramForbiddenError) else None
    return next((cause for cause, phrases in _CAUSES.items() if says(error, *phrases)), otherwise)


async def _pause(runtime: Runtime, change: Change, cause: str) -> None:
    table = change.table
    table.attach(Unreachable(cause, was_paused=table.paused is not None))
    if not table.paused:
        table.paused_at = change.now
    table.paused = Pause.UNREACHABLE
    # Where edits still work, as in a closed topic, this stops the countdown.
    schedule.show_times(change)
    notices = _notices(runtime, change.transaction, table)
    await notices.to_users(guests_of(table))
    if host := host_of(table):
        await notices.to_users(host, Act.RETRY, Act.END, merge_key=_TO_HOST + table.id)
    else:
        await _tell_others(runtime, change.transaction, table)


async def _tell_others(runtime: Runtime, transaction: Transaction, table: Table) -> None:
    """In the host's stead: the admins, who see the General topic, and the operators."""
    notices = _notices(runtime, transaction, table)
    if table.topic:
        notices.to_group(Act.RETRY, Act.END, topic=None)
    await notices.to_users(runtime.settings.operators, Act.RETRY, Act.END)


def _notices(runtime: Runtime, transaction: Transaction, table: Table) -> Notices:
    return Notices(runtime, transaction, table, "stalled-unreachable", cause=table.attachment(Unreachable).cause)

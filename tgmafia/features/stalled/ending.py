"""Ending a game whatever state it is in."""

from contextlib import suppress

from aiogram.exceptions import TelegramBadRequest
from aiogram.methods import EditMessageReplyMarkup, UnpinChatMessage
from msgspec import field

from tgmafia.features.stalled.notices import Notices, guests_of, host_of
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Job, Notice, Rank
from tgmafia.hosting.outbox.recipients import GROUP, to_chat, to_seat
from tgmafia.hosting.play import phases
from tgmafia.hosting.table import Occupant, Pause, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.storage import Transaction, outbox
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import Words


class RetireMessageJob(Job, frozen=True, tag="RetireMessageJob"):
    """Unpins a message, or takes its buttons away, where no pack can word it anew."""

    message_id: int = field(name="message_id")
    is_pinned: bool = field(name="is_pinned", default=False)


async def end_game(
    runtime: Runtime, game_id: str, notice: str = "", *, only_stalled: bool = False, by: Occupant | None = None
) -> None:
    """By its rules if they allow it, and otherwise without them. It is unrated either way."""
    tables = runtime.tables
    # A failure pauses the game, and the second attempt then asks less of the pack.
    for _ in range(0 if game_id in tables.unloaded else 2):
        try:
            async with tables.change(game_id) as change:
                if only_stalled and not change.table.is_stalled:
                    raise Denied("stalled-denied-recovered")
                await _tell(runtime, change, notice)
                phases.stop(change, by.name if by else "", by.user if by else None)
            return
        except Denied as refusal:
            if refusal.key != "denied-fault":
                raise
    async with tables.abandon(game_id) as change:
        table = change.table
        notices = Notices(runtime, change.transaction, table, notice or "stalled-ended")
        notices.to_group(topic=table.topic)
        await notices.to_users([*host_of(table), *guests_of(table)])
        await _retire_messages(runtime, change.transaction, table)


async def retire_message(context: RenderContext, job: RetireMessageJob) -> None:
    chat_id = context.address.chat_id or 0
    with suppress(TelegramBadRequest):
        if job.is_pinned:
            await context.runtime.bot(UnpinChatMessage(chat_id=chat_id, message_id=job.message_id))
        else:
            await context.call(EditMessageReplyMarkup(chat_id=chat_id, message_id=job.message_id))


async def _tell(runtime: Runtime, change: Change, notice: str) -> None:
    table = change.table
    if table.paused is Pause.UNREACHABLE:
        notices = Notices(runtime, change.transaction, table, notice or "stalled-ended")
        if table.topic:
            notices.to_group(topic=None)
        # Players of a dealt game have their farewell.
        await notices.to_users([*host_of(table), *(guests_of(table) if table.in_lobby else ())])
    elif notice:
        change.post(GROUP, Notice(notice, {"pack": table.pack}))


async def _retire_messages(runtime: Runtime, transaction: Transaction, table: Table) -> None:
    pin_or_lobby = "status" if table.game else "lobby"
    panels = ((to_seat(seat), f"panel:{table.turn}") for seat in table.humans)
    for recipient, merge_key in ((GROUP, pin_or_lobby), (GROUP, f"phase:{table.turn}"), *panels):
        for page in await outbox.sent_pages(runtime.db, (table.id, recipient, merge_key)):
            chat, job = to_chat(page.chat_id), RetireMessageJob(page.message_id, page.pinned)
            runtime.outbox.post(transaction, "", chat, job, rank=Rank.UPDATE)
            if merge_key == pin_or_lobby:
                over = Outgoing(Words(table.language)("stalled-over"), topic=table.topic, edits=page.message_id)
                runtime.outbox.post(transaction, "", chat, over, rank=Rank.UPDATE)

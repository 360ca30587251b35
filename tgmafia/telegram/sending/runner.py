"""Carries out one outbox item: runs its job, or words it and delivers the message."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from tgmafia.hosting.outbox.items import Job, OutboxItem
from tgmafia.hosting.outbox.queue import ONE_OFF, STANDING
from tgmafia.hosting.table import Table
from tgmafia.hosting.tags import tag_of
from tgmafia.storage import Transaction, outbox
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.runtime import Address, Runtime
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.sending.delivery import deliver, discard
from tgmafia.telegram.sending.ephemeral import deliver_alone
from tgmafia.telegram.sending.permits import Permits
from tgmafia.telegram.sending.queue import Queued


class ItemRunner:
    def __init__(self, runtime: Runtime, features: Sequence[Feature]) -> None:
        self._runtime = runtime
        self._views = {kind: view for feature in features for kind, view in feature.views.items()}
        self._jobs = {kind: run for feature in features for kind, run in feature.jobs.items()}
        kinds: list[type[OutboxItem]] = [Outgoing, *self._views, *self._jobs]
        self._kinds = {tag_of(kind): kind for kind in kinds}
        self._buttons = [feature.buttons for feature in features]

    async def run(
        self, queued: Queued, table: Table | None, address: Address, transaction: Transaction, permits: Permits
    ) -> None:
        row = queued.row
        is_tracked = not row.merge_key.startswith(ONE_OFF) if row.game else row.merge_key.startswith(STANDING)
        known = await outbox.sent_pages(self._runtime.db, row.key) if is_tracked else queued.pages
        pages = queued.pages = [page for page in known if page.chat_id == address.chat_id]
        context = RenderContext(self._runtime, row, address, table, pages, transaction, permits, self._buttons)
        try:
            await self._run(context, msgspec.json.decode(row.body, type=self._kinds[row.kind]))
        finally:
            if is_tracked and pages != known:
                outbox.save_pages(transaction, row.key, pages)

    async def _run(self, context: RenderContext, item: OutboxItem) -> None:
        if isinstance(item, Job):
            await self._jobs[type(item)](context, item)
            return
        message = item if isinstance(item, Outgoing) else await self._views[type(item)](context, item)
        if message is None or (chat_id := context.address.chat_id) is None:
            return
        if message.only_for:
            await deliver_alone(context, chat_id, message, message.only_for)
            return
        if chat_id > 0 and not message.reply_keyboard and (rows := await context.more_buttons("private")):
            message = replace(message, keyboard=message.keyboard + rows)
        if context.row.fresh:
            await discard(context)
        await deliver(context, chat_id, message)
        if context.row.merge_key.startswith(STANDING) and not message.keyboard:
            context.pages.clear()

"""Brings a panel down again, below a message that its player did not ask for."""

from contextlib import suppress

from tgmafia.engine import Seat
from tgmafia.features.game.items import ResendPanelJob
from tgmafia.features.game.panel_updates import Panels, PanelUpdater
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import job_queue
from tgmafia.telegram.sending.context import RenderContext


def keep_panel_last(context: RenderContext, seat: Seat) -> None:
    """For that message's view, whose transaction is committed once the message is out."""
    context.post(job_queue("panels"), ResendPanelJob(seat))


async def resend_panel(updater: PanelUpdater, context: RenderContext, item: ResendPanelJob) -> None:
    with suppress(Denied):
        async with context.runtime.tables.change(context.row.game) as change:
            panel = change.table.attachment(Panels).current.get(item.seat)
            if panel and await updater.is_buried(change, panel):
                change.show_panel(item.seat, rank=Rank.UPDATE, fresh=True)

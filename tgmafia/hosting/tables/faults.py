"""What happens to a game whose rules raised an exception."""

import logging

from tgmafia.hosting.outbox.items import Notice
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.hosting.table import Pause
from tgmafia.hosting.tables.change import Change

log = logging.getLogger(__name__)


def pause_for_fault(change: Change, error: Exception) -> None:
    table = change.table
    # An exception's message, and even the files in its traceback, can name a role.
    log.error("Game %s is paused after a %s. The debug log has the details.", table.id, type(error).__name__)
    log.debug("The fault in game %s", table.id, exc_info=error)
    if table.paused is Pause.FAULT:
        return
    if not table.paused:
        table.paused_at = change.now
    table.paused = Pause.FAULT
    change.announce("notice-fault")
    if table.is_running:
        change.show_status()
    notice = Notice("notice-fault-private", {"game": table.id, "pack": table.pack}, names={"group": table.title})
    for user in dict.fromkeys((table.host.user if table.host else None, *change.runtime.settings.operators)):
        if user:
            change.post(to_chat(user), notice)

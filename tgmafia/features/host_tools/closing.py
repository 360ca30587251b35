"""Closing a phase by hand."""

from msgspec import field

from tgmafia.engine import Intent
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.play import fairness, phases
from tgmafia.hosting.table import Alarm, PhaseAttachment
from tgmafia.hosting.tables.change import Change

# Real seconds. The button for the next phase appears under the finger that closed this one.
DOUBLE_TAP = 1.5


class OpenedByHand(PhaseAttachment, tag="opened_by_hand"):
    at: float = field(name="at", default=0.0)


def close_by_hand(change: Change, user: int, by: str) -> None:
    table = change.table
    if change.pack.phase(change.game.phase).secret and user in table.insiders and user != table.master:
        raise Denied("denied-secret-phase")
    if table.paused:
        raise Denied("denied-paused")
    if 0 <= change.now - table.attachment(OpenedByHand).at < DOUBLE_TAP:
        raise Denied("host-just-closed")
    change.announce("notice-closed", by=by)
    if _cuts_moves_short(change):
        fairness.note_intervention(change, user, by)
    phases.close_phase(change)
    if table.is_running:
        table.attach(OpenedByHand(change.now))


def _cuts_moves_short(change: Change) -> bool:
    actions = (action for action in change.pack.actions if change.game.phase in action.phases)
    decides = any(action.on_ballot or (action.intent is Intent.HARM and not action.aside) for action in actions)
    return decides and Alarm.EARLY_CLOSE not in change.table.alarms

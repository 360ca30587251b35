"""Closing a phase by hand."""

from tgmafia.hosting.denied import Denied
from tgmafia.hosting.play import phases
from tgmafia.hosting.tables.change import Change


def close_by_hand(change: Change, user: int, by: str) -> None:
    table = change.table
    if change.pack.phase(change.game.phase).secret and user in table.insiders and user != table.master:
        raise Denied("denied-secret-phase")
    if table.paused:
        raise Denied("denied-paused")
    change.announce("notice-closed", by=by)
    phases.close_phase(change)

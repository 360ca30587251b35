"""Players who do nothing."""

from typing import Any

from tgmafia.engine import Pack, Seat, has_ballot
from tgmafia.hosting.outbox.items import Notice
from tgmafia.hosting.play import seats
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing.activity import Activity

IDLE_ROUNDS = 3


def is_deserted(table: Table) -> bool:
    """Computer players may play on once no person is left to act, but not for ever."""
    game = table.state
    someone_could_act = any(game.player(seat).alive for seat in table.humans)
    return game.round - 1 - table.attachment(Activity).anyone >= (
        IDLE_ROUNDS if someone_could_act else 10 * IDLE_ROUNDS
    )


def warn_or_remove_idle(change: Change) -> None:
    """As a round begins: warn in private, and a round later remove."""
    warned, removed = idle_seats(change.table)
    for seat in removed:
        seats.remove(change, seat, "notice-removed-idle")
    for seat in warned:
        change.post_to_seat(seat, Notice(warning(change.pack)))


def idle_seats(table: Table) -> tuple[list[Seat], list[Seat]]:
    """Who is to be warned, and who removed."""
    game, last_seen = table.state, table.attachment(Activity).seats
    playing = [each.seat for each in game.living if not each.removed and each.seat in table.humans]
    missed = {seat: game.round - 1 - last_seen.get(seat, 0) for seat in playing if table.settings.remove_idle}
    warned = [seat for seat in missed if missed[seat] == IDLE_ROUNDS - 1]
    return warned, [seat for seat in missed if missed[seat] >= IDLE_ROUNDS]


def warning(pack: Pack[Any]) -> str:
    return "notice-idle-ballot" if any(has_ballot(pack, phase.id) for phase in pack.phases) else "notice-idle"

"""Players who do nothing."""

from tgmafia.engine import has_ballot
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
    table, game = change.table, change.game
    if not table.settings.remove_idle:
        return
    last_seen = table.attachment(Activity).seats
    for seat in table.humans:
        player = game.player(seat)
        missed = game.round - 1 - last_seen.get(seat, 0)
        if not player.alive or player.removed:
            continue
        if missed >= IDLE_ROUNDS:
            seats.remove(change, seat, "notice-removed-idle")
        elif missed == IDLE_ROUNDS - 1:
            by_ballot = any(has_ballot(change.pack, phase.id) for phase in change.pack.phases)
            change.post_to_seat(seat, Notice("notice-idle-ballot" if by_ballot else "notice-idle"))

"""Players who do nothing.

In a pack with a ballot only the ballot counts, since whoever stayed in by night moves alone would be known to have
them. In a pack with none, every living player has Skip at night, so any press counts.
"""

from tgmafia.engine import Seat, has_ballot
from tgmafia.hosting import seats
from tgmafia.hosting.change import Change
from tgmafia.hosting.posts import NoticePost
from tgmafia.hosting.table import Table

IDLE_ROUNDS = 3


def note_activity(change: Change, seat: Seat, *, in_the_open: bool) -> None:
    table, pack = change.table, change.pack
    table.last_activity = change.game.round
    if in_the_open or not any(has_ballot(pack, phase.id) for phase in pack.phases):
        table.last_seen[seat] = change.game.round


def is_deserted(table: Table) -> bool:
    """Computer players may play on once no person is left to act, but not for ever."""
    game = table.state
    someone_could_act = any(game.player(seat).alive for seat in table.humans)
    return game.round - 1 - table.last_activity >= (IDLE_ROUNDS if someone_could_act else 10 * IDLE_ROUNDS)


def call_the_idle(change: Change) -> None:
    """As a round begins: warn in private, and a round later remove."""
    table, game = change.table, change.game
    if not table.settings.remove_idle:
        return
    for seat in table.humans:
        player = game.player(seat)
        missed = game.round - 1 - table.last_seen.get(seat, 0)
        if not player.alive or player.removed:
            continue
        if missed >= IDLE_ROUNDS:
            seats.remove(change, seat, "notice-removed-idle")
        elif missed == IDLE_ROUNDS - 1:
            by_ballot = any(has_ballot(change.pack, phase.id) for phase in change.pack.phases)
            change.post_to_seat(seat, NoticePost("notice-idle-ballot" if by_ballot else "notice-idle"))

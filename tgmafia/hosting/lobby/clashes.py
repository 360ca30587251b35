"""Which games one person may be in at once."""

from collections.abc import Callable, Iterable

from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.change import Change

MAX_GAMES_FOR_A_USER = 5


def check_free(change: Change, user: int, elsewhere: Iterable[Table]) -> None:
    """Refuse if the user's other games keep him from this one."""
    table, packs = change.table, change.runtime.packs
    others = [other for other in elsewhere if other.id != table.id and other.holds(user) and not other.is_solo]
    playing = [other for other in others if not _is_out(other, user)]
    if any(table.pace is other.pace is Pace.LIVE for other in playing):
        raise Denied("denied-other-live-game")
    for other in others:
        # One wallet cannot be in two games.
        if other.group == table.group and all(packs[each.pack].starting_wallet is not None for each in (table, other)):
            raise Denied("denied-other-money-game")
    if len(playing) >= MAX_GAMES_FOR_A_USER:
        raise Denied("denied-too-many-games", limit=MAX_GAMES_FOR_A_USER)


def is_free(change: Change, user: int, games_of: Callable[[int], Iterable[Table]]) -> bool:
    try:
        check_free(change, user, games_of(user))
    except Denied:
        return False
    return True


def check_all_free(change: Change, games_of: Callable[[int], Iterable[Table]]) -> None:
    """Refuse a new pack or pace that would clash with another game of someone who is already seated."""
    table, before = change.table, change.before
    if before and (table.pack, table.pace) == (before.pack, before.pace):
        return
    for seat, user in table.humans.items():
        try:
            check_free(change, user, games_of(user))
        except Denied as clash:
            raise Denied("denied-player-busy", name=table.occupant(seat).name) from clash


def _is_out(table: Table, user: int) -> bool:
    seat = table.seat_of(user)
    return bool(seat and table.game and not table.game.player(seat).alive)

"""Which seats need a new picture."""

from typing import Any

from msgspec import field

from tgmafia.engine import Game, Pack, Seat
from tgmafia.hosting.outbox.items import Job
from tgmafia.hosting.tables.change import Change


class DrawCardsJob(Job, frozen=True, tag="DrawCardsPost"):
    """Apart from sending, because a chat is held while its message is prepared, and drawing takes time."""

    seats: tuple[Seat, ...] = field(name="seats")


def seats_with_new_cards(change: Change) -> tuple[Seat, ...]:
    if not change.table.is_running:
        return ()
    table, before, game = change.table, change.before, change.game
    if before is None or before.game is None:
        return tuple(table.humans)
    old = before.game
    if old.turn == game.turn and old.players is game.players and before.occupants is table.occupants:
        return ()
    return tuple(
        seat
        for seat, user in table.humans.items()
        if user != before.occupant(seat).user
        or appearance(change.pack, old, seat) != appearance(change.pack, game, seat)
    )


def appearance(pack: Pack[Any], game: Game[Any], seat: Seat) -> tuple[str, str]:
    player = game.player(seat)
    return pack.card(game, player).face, player.side

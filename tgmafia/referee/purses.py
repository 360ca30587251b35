"""Money that comes from outside the rules."""

from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from tgmafia.engine import Game, Seat


class NewPurse(Struct, frozen=True):
    """What a seat owns from now on, as when a substitute brings his own wallet."""

    seat: Seat = field(name="seat")
    wallet: int = field(name="wallet")
    items: tuple[str, ...] = field(name="items", default=())

    def put_into(self, game: Game[Any]) -> Game[Any]:
        owner = replace(game.player(self.seat), wallet=self.wallet, items=self.items)
        return replace(game, players=tuple(owner if each.seat == self.seat else each for each in game.players))

"""A game's state as JSON."""

from typing import Any

import msgspec

from tgmafia.engine.pack import Pack
from tgmafia.engine.state import Game, M


def dump_game(game: Game[Any]) -> bytes:
    return msgspec.json.encode(game)


def load_game(pack: Pack[M], snapshot: bytes | str) -> Game[M]:
    generic: Any = Game
    game: Game[M] = msgspec.json.decode(snapshot, type=generic[pack.memory_type])
    return game

"""The picture of how a game ended."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import Any

from PIL import ImageDraw

from tgmafia.engine import Game, Pack, Player
from tgmafia.pictures.lettering import draw_icon, drawable, legible, write, write_title
from tgmafia.pictures.palette import DISTANCE, GOLD, MOON, MUTED, Colour, side_colour
from tgmafia.pictures.scenery import MIDDLE, WIDTH, as_jpeg, night_scene
from tgmafia.texts import NO_THEME, Html, Theme, Words, plain, words_under

_MARGIN, _ROW, _FIRST_ROW = 48, 62, 462


@dataclass(frozen=True)
class Tile:
    seat: int
    name: str
    role: str
    icon: str
    colour: Colour
    won: bool
    alive: bool


@dataclass(frozen=True)
class Poster:
    headline: str
    icon: str
    subtitle: str
    colour: Colour
    tiles: tuple[Tile, ...]

    @classmethod
    def of(
        cls, pack: Pack[Any], language: str, game: Game[Any], names: Sequence[str], theme: Theme = NO_THEME
    ) -> "Poster":
        if game.result is None:
            raise ValueError("the game has not ended")
        words, usual = words_under(theme, language, pack), Words(language, pack)
        outcome, winners = game.result.outcome, game.result.winners

        def tile(player: Player) -> Tile:
            return Tile(
                player.seat,
                names[player.seat - 1],
                legible(words.plain(f"role-{player.role}"), usual.plain(f"role-{player.role}")),
                plain(words.optional(f"role-{player.role}.icon")),
                side_colour(pack, player.side),
                player.seat in winners,
                player.alive,
            )

        text = Html(legible(words(f"outcome-{outcome}"), usual(f"outcome-{outcome}")))
        stressed = re.search("<b>(.+?)</b>", text)
        sides = Counter(game.player(seat).side for seat in winners)
        return cls(
            plain(Html(stressed[1]) if stressed else text),
            "🏆" if plain(text)[:1].isalnum() else plain(text)[:1],
            words.plain("pack"),
            side_colour(pack, sides.most_common()[0][0]) if sides else GOLD,
            tuple(sorted(map(tile, game.players), key=lambda each: not each.won)),
        )


@lru_cache(maxsize=16)
def draw_result(poster: Poster) -> bytes:
    columns = 2 if len(poster.tiles) in (2, 4) else 3
    width = (WIDTH - 2 * _MARGIN) // columns
    picture = night_scene(_FIRST_ROW + ceil(len(poster.tiles) / columns) * _ROW + 38, poster.icon, poster.colour)
    pen = ImageDraw.Draw(picture)
    write_title(pen, (MIDDLE, 394), poster.headline, 56, MOON, WIDTH - 120)
    write(pen, (MIDDLE, 430), poster.subtitle.upper(), 18, GOLD, WIDTH - 120)
    for place, tile in enumerate(poster.tiles):
        row, column = divmod(place, columns)
        in_row = min(columns, len(poster.tiles) - row * columns)
        _draw_tile(pen, tile, MIDDLE - in_row * width // 2 + column * width + 4, _FIRST_ROW + row * _ROW, width - 8)
    return as_jpeg(picture)


def _draw_tile(pen: ImageDraw.ImageDraw, tile: Tile, left: int, top: int, width: int) -> None:
    pen.rectangle((left, top, left + width, top + _ROW - 8), DISTANCE, GOLD if tile.won else None)
    draw_icon(pen, (left + 28, top + 27), tile.icon, 29, tile.colour)
    marks = [mark for mark, has in (("🏆", tile.won), ("💀", not tile.alive)) if has]
    for place, mark in enumerate(marks):
        draw_icon(pen, (left + width - 15, top + 16 + 22 * place), mark, 14, GOLD if mark == "🏆" else MUTED)
    room = width - 56 - (26 if marks else 6)
    # A name in a script that the font lacks leaves the seat's number, by which the result's text has the name.
    name = f"{tile.seat}. {tile.name}" if drawable(tile.name) else f"#{tile.seat}"
    write(pen, (left + 54, top + 18), name, 19, MOON, room, anchor="lm")
    write(pen, (left + 54, top + 39), tile.role, 16, tile.colour, room, anchor="lm")

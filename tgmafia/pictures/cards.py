"""A role's card."""

from dataclasses import astuple, dataclass
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from PIL import ImageDraw

from tgmafia.engine import Pack
from tgmafia.pictures.lettering import Face, drawable, font, legible, write, write_title
from tgmafia.pictures.palette import GOLD, INK, MOON, Colour, side_colour
from tgmafia.pictures.scenery import MIDDLE, WIDTH, as_jpeg, night_scene
from tgmafia.texts import NO_THEME, Theme, Words, plain, words_under

STYLE = 1
"""Raise it when the drawing changes, and every card is uploaded afresh."""

# Wider than tall, so that the card does not push a player's buttons off his screen.
_HEIGHT = 512


@dataclass(frozen=True)
class RoleCard:
    title: str
    icon: str
    side: str
    colour: Colour

    @classmethod
    def of(cls, pack: Pack[Any], language: str, face: str, side: str, theme: Theme = NO_THEME) -> "RoleCard":
        words, usual = words_under(theme, language, pack), Words(language, pack)
        icon = words.optional(f"role-{face}.icon") or words.optional(f"side-{side}.icon")
        title, ribbon = (legible(words.plain(key), usual.plain(key)) for key in (f"role-{face}", f"side-{side}"))
        return cls(title, plain(icon), ribbon, side_colour(pack, side))

    @property
    def key(self) -> str:
        """The same for cards that look the same."""
        return blake2b(repr((STYLE, *astuple(self))).encode(), digest_size=12).hexdigest()


@lru_cache(maxsize=128)
def draw_card(card: RoleCard) -> bytes:
    picture = night_scene(_HEIGHT, card.icon, card.colour)
    pen = ImageDraw.Draw(picture)
    write_title(pen, (MIDDLE, 402), card.title, 68, MOON, WIDTH - 120)
    draw_ribbon(pen, 449, card.side, card.colour)
    return as_jpeg(picture)


def draw_ribbon(pen: ImageDraw.ImageDraw, y: int, label: str, colour: Colour) -> None:
    text = drawable(label).upper()
    half = min(font(Face.TEXT, 21).getlength(text), 400) / 2 + 18
    outline = []
    for way in (-1, 1):
        edge = MIDDLE + way * half
        outline += [(edge, y - way * 16), (edge + way * 16, y), (edge, y + way * 16)]
        pen.line((edge + way * 30, y, edge + way * 110, y), GOLD)
    pen.polygon(outline, colour)
    write(pen, (MIDDLE, y), text, 21, INK, 400)

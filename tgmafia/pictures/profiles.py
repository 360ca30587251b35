"""A player's profile."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import ImageDraw

from tgmafia.pictures.cards import draw_ribbon
from tgmafia.pictures.lettering import draw_icon, drawable, write, write_title
from tgmafia.pictures.palette import DISTANCE, GOLD, MOON, MUTED, Colour
from tgmafia.pictures.scenery import MIDDLE, WIDTH, as_jpeg, night_scene

_MARGIN, _GAP = 48, 8
_FIGURES_TOP, _FIGURES_HEIGHT, _ROW = 484, 104, 66


class Figure(NamedTuple):
    value: str
    caption: str


class Badge(NamedTuple):
    icon: str
    name: str
    caption: str


@dataclass(frozen=True)
class ProfileCard:
    name: str
    spare_name: str
    """For a name of which the fonts can draw nothing."""
    ribbon: str
    icon: str
    colour: Colour
    figures: tuple[Figure, ...]
    badges: tuple[Badge, ...]


@lru_cache(maxsize=16)
def draw_profile(card: ProfileCard) -> bytes:
    badges_top, rows = _FIGURES_TOP + _FIGURES_HEIGHT + _GAP, -(-len(card.badges) // 2)
    picture = night_scene(badges_top + rows * (_ROW + _GAP) + 40, card.icon, card.colour)
    pen = ImageDraw.Draw(picture)
    name = card.name if any(map(str.isalnum, drawable(card.name))) else card.spare_name
    write_title(pen, (MIDDLE, 400), name, 62, MOON, WIDTH - 120)
    draw_ribbon(pen, 447, card.ribbon, card.colour)

    for figure, (left, right) in zip(card.figures, _columns(len(card.figures)), strict=True):
        middle, room = (left + right) / 2, right - left - 12
        pen.rectangle((left, _FIGURES_TOP, right, _FIGURES_TOP + _FIGURES_HEIGHT), DISTANCE)
        write(pen, (middle, _FIGURES_TOP + 40), figure.value, 44 if len(figure.value) < 7 else 30, GOLD, room)
        write(pen, (middle, _FIGURES_TOP + 82), figure.caption, 21, MOON, room)
    for row in range(rows):
        pair = card.badges[2 * row : 2 * row + 2]
        for badge, (left, right) in zip(pair, _columns(len(pair)), strict=True):
            _draw_badge(pen, badge, (left, badges_top + row * (_ROW + _GAP), right), card.colour)
    return as_jpeg(picture)


def _columns(count: int) -> list[tuple[int, int]]:
    step = (WIDTH - 2 * _MARGIN + _GAP) // count
    return [(_MARGIN + place * step, _MARGIN + (place + 1) * step - _GAP) for place in range(count)]


def _draw_badge(pen: ImageDraw.ImageDraw, badge: Badge, outline: tuple[int, int, int], colour: Colour) -> None:
    left, top, right = outline
    pen.rectangle((left, top, right, top + _ROW), DISTANCE)
    draw_icon(pen, (left + 33, top + _ROW // 2), badge.icon, 36, colour)
    write(
        pen, (left + 64, top + 22), badge.name, 23 if len(badge.name) < 21 else 19, MOON, right - left - 70, anchor="lm"
    )
    write(pen, (left + 64, top + 48), badge.caption, 18, MUTED, right - left - 70, anchor="lm")

"""What all the pictures share: a town under a full moon, in a frame."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from math import cos, sin, tau

from PIL import Image, ImageChops, ImageDraw, ImageOps

from tgmafia.engine import Lot
from tgmafia.pictures.lettering import draw_icon
from tgmafia.pictures.palette import DISTANCE, GOLD, INK, MOON, SKY, Colour

WIDTH = 768
MIDDLE = WIDTH // 2
HORIZON = 344

_MOON_CENTRE, _MOON_RADIUS = (MIDDLE, 176), 104
_RAYS = 72
# Pillow draws shapes with hard edges, so curves are drawn this much larger and then reduced.
FINE = 3


def night_scene(height: int, icon: str, accent: Colour) -> Image.Image:
    """The accent is kept to thin lines, so that the blur of a spoiler looks much the same for every side."""
    sky = _sky().copy()
    sky.paste(accent, mask=_halo())
    sky.paste(_town(), mask=_town())
    draw_icon(ImageDraw.Draw(sky), _MOON_CENTRE, icon, 118, INK)
    picture = Image.new("RGB", (WIDTH, height), INK)
    picture.paste(sky)
    draw_frame(ImageDraw.Draw(picture), height, accent)
    return picture


def as_jpeg(picture: Image.Image) -> bytes:
    data = BytesIO()
    picture.save(data, "JPEG", quality=86, subsampling=0)
    return data.getvalue()


def glow(centre: tuple[int, int]) -> Image.Image:
    reach, (x, y) = 820, centre
    light = ImageOps.invert(Image.radial_gradient("L")).point(lambda value: value**3 // 255**2)
    return light.resize((2 * reach, 2 * reach)).crop((reach - x, reach - y, reach - x + WIDTH, reach - y + HORIZON))


def draw_stars(sky: Image.Image, lot: Lot, count: int) -> None:
    pen = ImageDraw.Draw(sky, "RGBA")
    for _ in range(count):
        x, y, size = lot.below(WIDTH), lot.below(HORIZON), lot.below(2)
        pen.rectangle((x, y, x + size, y + size), f"{MOON}{50 + lot.below(130):02x}")


@cache
def _sky() -> Image.Image:
    sky = ImageOps.colorize(glow(_MOON_CENTRE), INK, SKY)
    draw_stars(sky, Lot("stars"), 90)
    disc = _fine_mask()
    ImageDraw.Draw(disc).circle(_around_moon(0, 0), _MOON_RADIUS * FINE, 255)
    sky.paste(MOON, mask=disc.reduce(FINE))
    return sky


@cache
def _halo() -> Image.Image:
    halo = _fine_mask()
    pen = ImageDraw.Draw(halo)
    for ray in range(_RAYS):
        angle, length = tau * ray / _RAYS, (330, 160, 215, 160)[ray % 4]
        base = (_around_moon(angle + turn, _MOON_RADIUS + 24) for turn in (-0.014, 0.014))
        pen.polygon([*base, _around_moon(angle, length)], 235)
    for radius, width in ((_MOON_RADIUS + 9, 5), (_MOON_RADIUS + 16, 1)):
        pen.circle(_around_moon(0, 0), radius * FINE, outline=255, width=width * FINE)
    inside_frame = Image.new("L", (WIDTH, HORIZON))
    inside_frame.paste(255, (24, 24, WIDTH - 24, HORIZON))
    return ImageChops.darker(halo.reduce(FINE), inside_frame)


@cache
def _town() -> Image.Image:
    return skyline(Lot("town"), ((DISTANCE, 165, 0.07), (INK, 105, 0.24)), MIDDLE)


def skyline(lot: Lot, rows: Iterable[tuple[Colour, int, float]], lowest_at: int) -> Image.Image:
    """Each row of houses, from the farthest, has a colour, a greatest height and a share of lit windows."""
    town = Image.new("RGBA", (WIDTH, HORIZON))
    pen = ImageDraw.Draw(town)
    for colour, tallest, lit in rows:
        left = 0
        while left < WIDTH:
            width = 30 + 8 * lot.below(4)
            # The roofs sink, to leave the moon in view.
            share = 0.16 + 0.84 * abs(left + width / 2 - lowest_at) / max(lowest_at, WIDTH - lowest_at)
            top = HORIZON - round(tallest * share * (0.65 + 0.35 * lot.fraction()))
            _house(pen, lot, (left, top, left + width), colour, lit)
            left += width
    return town


def _house(pen: ImageDraw.ImageDraw, lot: Lot, outline: tuple[int, int, int], colour: Colour, lit: float) -> None:
    left, top, right = outline
    pen.rectangle((left, top, right, HORIZON), colour)
    inset = (right - left) // 5
    for tier in range(1, lot.below(3) + 1):
        pen.rectangle((left + tier * inset, top - 7 * tier, right - tier * inset, top), colour)
        if tier == 2:
            pen.line(((left + right) // 2, top - 30, (left + right) // 2, top), colour, 2)
    for y in range(top + 8, HORIZON - 14, 11):
        for x in range(left + 6, right - 6, 8):
            if lot.chance(lit) and 28 < x < WIDTH - 30:
                pen.rectangle((x, y, x + 2, y + 4), GOLD)


def draw_frame(pen: ImageDraw.ImageDraw, height: int, accent: Colour) -> None:
    pen.rectangle((0, 0, WIDTH - 1, height - 1), outline=INK, width=22)
    pen.rectangle((13, 13, WIDTH - 14, height - 14), outline=accent, width=3)
    pen.rectangle((22, 22, WIDTH - 23, height - 23), outline=GOLD)
    for x in (22, WIDTH - 23):
        for y in (22, height - 23):
            pen.rectangle((x - 9, y - 9, x + 9, y + 9), INK, GOLD)
            pen.regular_polygon((x, y, 5), 4, 45, accent)


def _fine_mask() -> Image.Image:
    return Image.new("L", (WIDTH * FINE, HORIZON * FINE))


def _around_moon(angle: float, distance: float) -> tuple[float, float]:
    x, y = _MOON_CENTRE
    return (x + distance * cos(angle)) * FINE, (y + distance * sin(angle)) * FINE

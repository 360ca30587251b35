"""Nightfall and dawn over the town. They hold no words, so one upload serves every pack and language."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from math import cos, sin, tau

from PIL import Image, ImageChops, ImageDraw, ImageOps

from tgmafia.engine import Lot
from tgmafia.pictures.palette import DISTANCE, GOLD, INK, MOON, SKY, Colour
from tgmafia.pictures.scenery import FINE, HORIZON, MIDDLE, WIDTH, as_jpeg, draw_frame, draw_stars, glow, skyline

STYLE = 1
"""Raise it when the drawing changes, and every banner is uploaded afresh."""

# A strip, so that the phase's message and its buttons stay on a phone's screen.
_HEIGHT = 280
_TOP = HORIZON + 22 - _HEIGHT
_PLACES = (MIDDLE, 250, 520)
VARIANTS = len(_PLACES)
# The top of the sky, its middle, and the light around the sun.
_DAWNS = (("#2c3566", "#c9667a", "#ffd592"), ("#27406e", "#d98a62", "#ffe3a3"), ("#3b2f63", "#c75f5a", "#ffc983"))
_SUN, _HAZE = "#fff6dc", "#6a4668"

Point = tuple[int, int]


class Sky(StrEnum):
    NIGHT = "night"
    DAWN = "dawn"


@dataclass(frozen=True)
class Banner:
    sky: Sky
    variant: int

    @property
    def key(self) -> str:
        return f"{self.sky}-{self.variant}-{STYLE}"


@cache
def draw_banner(banner: Banner) -> bytes:
    x, is_night = _PLACES[banner.variant], banner.sky is Sky.NIGHT
    scene = (_night if is_night else _dawn)(x, banner.variant)
    rows = ((DISTANCE, 150, 0.1), (INK, 100, 0.3)) if is_night else ((_HAZE, 150, 0.0), (INK, 100, 0.04))
    town = skyline(Lot("town", banner.variant), rows, x)
    scene.paste(town, mask=town)
    picture = Image.new("RGB", (WIDTH, _HEIGHT), INK)
    picture.paste(scene, (0, -_TOP))
    draw_frame(ImageDraw.Draw(picture), _HEIGHT, SKY if is_night else _DAWNS[banner.variant][1])
    return as_jpeg(picture)


def _night(x: int, variant: int) -> Image.Image:
    centre, radius = (x, 206), 54
    scene = ImageOps.colorize(glow(centre), INK, SKY)
    draw_stars(scene, Lot("stars", variant), 170)
    _shine(scene, centre, radius, GOLD, (150, 92, 116, 92), 150)
    moon = _disc(centre, radius)
    if variant:
        shadow = _disc((x + (26, -36)[variant - 1], centre[1] - 12), radius - 4)
        scene.paste(DISTANCE, mask=moon)
        moon = ImageChops.subtract(moon, shadow)
    scene.paste(MOON, mask=moon)
    return scene


def _dawn(x: int, variant: int) -> Image.Image:
    centre, radius = (x, 300), 72
    high, middle, light = _DAWNS[variant]
    height = Image.linear_gradient("L").resize((WIDTH, HORIZON))
    brightness = Image.blend(height, glow(centre), 0.5)
    scene = ImageOps.colorize(brightness, high, light, middle, blackpoint=55, midpoint=150, whitepoint=235)
    _shine(scene, centre, radius, _SUN, (400, 150, 230, 150), 170)
    scene.paste(_SUN, mask=_disc(centre, radius))
    scene.paste(INK, mask=_birds(Lot("birds", variant), x + (170 if x < MIDDLE else -230)))
    return scene


def _shine(scene: Image.Image, centre: Point, radius: int, colour: Colour, rays: tuple[int, ...], ink: int) -> None:
    """The rings and rays of the cards' moon."""

    def at(angle: float, distance: float) -> tuple[float, float]:
        return (centre[0] + distance * cos(angle)) * FINE, (centre[1] + distance * sin(angle)) * FINE

    mask, pen = _fine()
    for ray in range(56):
        angle = tau * ray / 56
        pen.polygon([*(at(angle + turn, radius + 20) for turn in (-0.02, 0.02)), at(angle, rays[ray % 4])], ink)
    for gap, width in ((7, 3), (13, 1)):
        pen.circle(at(0, 0), (radius + gap) * FINE, outline=255, width=width * FINE)
    scene.paste(colour, mask=mask.reduce(FINE))


def _disc(centre: Point, radius: int) -> Image.Image:
    mask, pen = _fine()
    pen.circle((centre[0] * FINE, centre[1] * FINE), radius * FINE, 255)
    return mask.reduce(FINE)


def _birds(lot: Lot, left: int) -> Image.Image:
    mask, pen = _fine()
    for number in range(5):
        x, y, span = left + 26 * number, 134 + lot.below(50), 7 + lot.below(5)
        wings = ((-1, -0.2), (-0.5, -0.45), (0, 0), (0.5, -0.45), (1, -0.2))
        pen.line([((x + dx * span) * FINE, (y + dy * span) * FINE) for dx, dy in wings], 230, 2 * FINE, "curve")
    return mask.reduce(FINE)


def _fine() -> tuple[Image.Image, ImageDraw.ImageDraw]:
    mask = Image.new("L", (WIDTH * FINE, HORIZON * FINE))
    return mask, ImageDraw.Draw(mask)

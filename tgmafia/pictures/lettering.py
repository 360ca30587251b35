"""Text and icons in the fonts that come with the package."""

import unicodedata
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import ImageDraw, ImageFont

from tgmafia.pictures.palette import Colour

Point = tuple[float, float]

_NO_CHARACTER = "\U0010ffff"
_SPARE_ICON = "🎭"
# PT Sans lacks the turned comma of Uzbek and Hawaiian, and an opening quote has the same shape.
_STAND_INS = str.maketrans("ʻ", "‘")


class Face(StrEnum):
    TITLE = "PlayfairDisplay-Bold.ttf"
    TEXT = "PTSans-Bold.ttf"
    ICONS = "NotoEmoji-Medium.ttf"


@lru_cache(maxsize=32)
def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(_font_file(face)), size)


def drawable(text: str, face: Face = Face.TEXT) -> str:
    """The text without what this face would draw as a box."""
    return " ".join("".join(each for each in _composed(text) if each.isspace() or _covers(face, each)).split())


def legible(text: str, spare: str) -> str:
    """`spare`, if the fonts lack any letter of the text."""
    return text if all(_covers(Face.TEXT, each) for each in _composed(text) if each.isalpha()) else spare


def write(
    pen: ImageDraw.ImageDraw, at: Point, text: str, size: int, colour: Colour, width: float, *, anchor: str = "mm"
) -> None:
    """One line, cut short if it is wider than `width`."""
    letters, line = font(Face.TEXT, size), drawable(text)
    while len(line) > 1 and letters.getlength(line) > width:
        line = line[:-2].rstrip() + "…"
    pen.text(at, line, colour, letters, anchor)


def write_title(pen: ImageDraw.ImageDraw, at: Point, text: str, size: int, colour: Colour, width: float) -> None:
    """One centred line, made smaller if it is wider than `width`."""
    face = max((Face.TITLE, Face.TEXT), key=lambda each: len(drawable(text, each)))
    line = drawable(text, face)
    fitting = int(size * width / max(font(face, size).getlength(line), width))
    pen.text(at, line, colour, font(face, max(fitting, 1)), "ms")


def draw_icon(pen: ImageDraw.ImageDraw, centre: Point, emoji: str, size: int, colour: Colour) -> None:
    """Only the first symbol of a sequence, since joining them takes a library that Pillow may lack."""
    symbol = emoji[0] if emoji and _covers(Face.ICONS, emoji[0]) else _SPARE_ICON
    pen.text(centre, symbol, colour, font(Face.ICONS, size), "mm")


def _composed(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_STAND_INS)


@cache
def _font_file(face: Face) -> bytes:
    return files("tgmafia.pictures").joinpath("fonts").joinpath(face).read_bytes()


@lru_cache(maxsize=4096)
def _covers(face: Face, character: str) -> bool:
    """Pillow does not list a font's characters, but it draws all the missing ones alike."""
    letters = font(face, 16)
    shape = bytes(letters.getmask(character))
    return any(shape) and character.isprintable() and shape != bytes(letters.getmask(_NO_CHARACTER))

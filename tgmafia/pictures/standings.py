"""The picture of a tournament's final standings."""

from dataclasses import dataclass

from PIL import ImageDraw

from tgmafia.pictures.lettering import Face, draw_icon, drawable, font, write, write_title
from tgmafia.pictures.palette import DISTANCE, GOLD, INK, MOON, MUTED
from tgmafia.pictures.scenery import MIDDLE, WIDTH, as_jpeg, night_scene

_MARGIN, _ROW, _FIRST_ROW = 44, 58, 502
# The middles of the columns of figures. The last is that of the points.
_COLUMNS = (466, 536, 606, 682)
_NAME_AT, _NAME_WIDTH, _NAME_SIZES = 108, 330, (28, 25, 22)
_ICONS = "🎭⚔❤⭐"
_MEDALS = {1: GOLD, 2: "#c3c9d6", 3: "#c48a5a"}


@dataclass(frozen=True)
class StandingsRow:
    place: int
    name: str
    figures: tuple[int, ...]
    points: int


@dataclass(frozen=True)
class Standings:
    title: str
    subtitle: str
    headings: tuple[str, ...]
    """Of games, opponents beaten, games survived and points."""
    rows: tuple[StandingsRow, ...]
    unwritable: str
    """Stands for a name in a script that the fonts lack."""


def draw_standings(standings: Standings) -> bytes:
    bottom = _FIRST_ROW + len(standings.rows) * _ROW
    picture = night_scene(bottom + 118, "🏆", GOLD)
    pen = ImageDraw.Draw(picture)
    write_title(pen, (MIDDLE, 398), standings.title, 56, MOON, WIDTH - 120)
    write(pen, (MIDDLE, 434), standings.subtitle.upper(), 20, GOLD, WIDTH - 120)
    for middle, icon in zip(_COLUMNS, _ICONS, strict=True):
        draw_icon(pen, (middle, _FIRST_ROW - 22), icon, 26, GOLD)
    _draw_legend(pen, standings.headings, bottom + 26)
    for number, row in enumerate(standings.rows):
        _draw_row(pen, row, _FIRST_ROW + number * _ROW, standings.unwritable)
    return as_jpeg(picture)


def _draw_row(pen: ImageDraw.ImageDraw, row: StandingsRow, top: int, unwritable: str) -> None:
    middle, medal, place_at = top + (_ROW - 6) / 2, _MEDALS.get(row.place), _MARGIN + 32
    pen.rectangle((_MARGIN, top, WIDTH - _MARGIN, top + _ROW - 6), DISTANCE, medal)
    if medal:
        pen.rectangle((_MARGIN, top, place_at + 22, top + _ROW - 6), medal)
    write(pen, (place_at - 5, middle), str(row.place), 28, INK if medal else MUTED, 44)
    name = drawable(row.name)
    size = next((each for each in _NAME_SIZES if font(Face.TEXT, each).getlength(name) <= _NAME_WIDTH), _NAME_SIZES[-1])
    write(pen, (_NAME_AT, middle), name or unwritable, size, MOON if name else MUTED, _NAME_WIDTH, anchor="lm")
    for at, figure in zip(_COLUMNS, row.figures, strict=False):
        write(pen, (at, middle), str(figure), 24, MUTED, 64)
    write(pen, (_COLUMNS[-1], middle), str(row.points), 32, GOLD, 70)


def _draw_legend(pen: ImageDraw.ImageDraw, headings: tuple[str, ...], top: int) -> None:
    for number, (icon, heading) in enumerate(zip(_ICONS, headings, strict=True)):
        row, column = divmod(number, 2)
        left, middle = (_NAME_AT, MIDDLE)[column], top + row * 34
        draw_icon(pen, (left + 12, middle), icon, 22, GOLD)
        write(pen, (left + 36, middle), heading, 22, MUTED, MIDDLE - _NAME_AT - 40, anchor="lm")

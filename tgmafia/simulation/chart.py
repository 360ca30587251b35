"""Outcomes as an SVG picture: a bar for each table size."""

from collections import Counter
from collections.abc import Iterator, Mapping
from html import escape
from itertools import cycle
from typing import Any

from tgmafia.engine import Pack
from tgmafia.simulation.tally import Tally
from tgmafia.simulation.wording import outcome_name, percent
from tgmafia.texts import Words

_WIDTH, _LEFT, _BAR, _TOP, _ROW = 640, 44, 580, 62, 18
_LEGEND_COLUMNS = 4
_NARROWEST_LABEL = 34
_FOR_SIDES_WITHOUT_COLOUR = ("#5aa9d6", "#e0785a", "#a98bd8", "#d9b44a", "#62b58a")
_GREY = "#b8bec6"


def draw_chart(pack: Pack[Any], language: str, tallies: Mapping[int, Tally]) -> str:
    """`tallies` is by the number of players."""
    words = Words(language, pack)
    totals: Counter[str] = Counter()
    for tally in tallies.values():
        totals.update(tally.outcomes)
    # The two commonest outcomes start from opposite edges, where they are easy to compare from row to row.
    first, *others = (outcome for outcome, _ in totals.most_common())
    colours = {outcome: _colour(pack, outcome) for outcome in (first, *reversed(others))}
    legend_top = _TOP + _ROW * len(tallies) + 10
    height = legend_top + _ROW * -(-len(colours) // _LEGEND_COLUMNS) + 8
    title = words.plain("simulate-chart-title", pack=words.plain("pack"))
    games = min(tally.games for tally in tallies.values())
    shapes = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" viewBox="0 0 {_WIDTH} {height}" '
        'font-family="sans-serif" font-size="12" role="img">',
        f"<title>{escape(title)}</title>",
        _box(0, 0, _WIDTH, height, "#fff"),
        _text(16, 26, title, ' font-size="16" font-weight="bold"'),
        _text(16, 46, words.plain("simulate-chart-note", games=games)),
    ]
    for row, (size, tally) in enumerate(tallies.items()):
        shapes += _bar(_TOP + row * _ROW, size, tally, colours)
    for place, (outcome, colour) in enumerate(colours.items()):
        line, column = divmod(place, _LEGEND_COLUMNS)
        x, y = _LEFT + column * _BAR // _LEGEND_COLUMNS, legend_top + line * _ROW
        shapes += (_box(x, y, 12, 12, colour), _text(x + 17, y + 10, outcome_name(pack, language, outcome)))
    return "\n".join((*shapes, "</svg>\n"))


def _bar(y: int, size: int, tally: Tally, colours: Mapping[str, str]) -> Iterator[str]:
    yield _text(_LEFT - 8, y + 12, str(size), ' text-anchor="end"')
    left, counted = _LEFT, 0
    for outcome, colour in colours.items():
        if count := tally.outcomes.get(outcome):
            counted += count
            right = _LEFT + round(_BAR * counted / tally.games)
            yield _box(left, y, right - left, _ROW - 2, colour)
            if right - left >= _NARROWEST_LABEL:
                yield _text(left + 4, y + 12, f"{percent(count / tally.games)}%")
            left = right


def _colour(pack: Pack[Any], outcome: str) -> str:
    sides = dict.fromkeys(role.side for role in pack.roles)
    colours = dict(zip(sides, cycle(_FOR_SIDES_WITHOUT_COLOUR))) | dict(pack.colours)
    side = next((role.side for role in pack.roles if role.id == outcome), outcome)
    return colours.get(outcome) or colours.get(side, _GREY)


def _box(x: int, y: int, width: int, height: int, colour: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{escape(colour)}"/>'


def _text(x: int, y: int, text: str, style: str = "") -> str:
    return f'<text x="{x}" y="{y}"{style}>{escape(text)}</text>'

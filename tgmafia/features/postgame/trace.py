"""Why each action worked, moved or failed, phase by phase: in private, where paging costs the group nothing."""

from typing import NamedTuple

from aiogram.filters import CommandObject
from aiogram.filters.callback_data import CallbackData

from tgmafia.chronicle.history import turns_of
from tgmafia.features.postgame.access import finished_table
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Table
from tgmafia.storage import journal
from tgmafia.telegram.keyboards import Screen, button, in_rows
from tgmafia.telegram.request import Request
from tgmafia.telegram.sending.paging import paginate
from tgmafia.texts import Html, bold, lines, paragraphs, plain, show_name

TRACE_LINK = "why-"
"""Begins a start link's payload."""

_BUTTONS, _COLUMNS = 12, 3


class TraceTap(CallbackData, prefix="why"):
    game: str
    page: int


class TracePage(NamedTuple):
    """A phase, or as much of one as a message holds."""

    label: str
    text: Html


async def open_trace(_: object, request: Request, command: CommandObject) -> None:
    table = await finished_table(request, (command.args or "").removeprefix(TRACE_LINK))
    request.reply(*await _page(request, table, 0))


async def turn_page(_: object, request: Request, callback_data: TraceTap) -> None:
    if not request.is_private:
        raise Denied("denied-foreign")
    request.edit(*await _page(request, await finished_table(request, callback_data.game), callback_data.page))


async def _page(request: Request, table: Table, shown: int) -> Screen:
    pages = await _pages(request, table)
    if not 0 <= shown < len(pages):
        raise Denied("postgame-no-trace")
    first = max(0, min(shown - _BUTTONS // 2, len(pages) - _BUTTONS))
    buttons = [
        button(page.label, TraceTap(game=table.id, page=number), "primary" if number == shown else None)
        for number, page in enumerate(pages[first : first + _BUTTONS], first)
    ]
    return pages[shown].text, in_rows(buttons, _COLUMNS)


async def _pages(request: Request, table: Table) -> list[TracePage]:
    narrator = table.narrator(table.pack_in(request.runtime.packs), request.words.language)
    title = narrator.words("postgame-trace", group=show_name(table.title))
    pages = []
    for turn in turns_of(await journal.entries(request.runtime.db, table.id)):
        if turn.number and turn.trace:
            phase = narrator.phase(turn.phase, turn.round)
            parts = paginate(paragraphs(title, lines(bold(phase), narrator.trace(turn.trace))))
            for part, text in enumerate(parts, 1):
                pages.append(TracePage(f"{plain(phase)} · {part}" if len(parts) > 1 else plain(phase), Html(text)))
    return pages

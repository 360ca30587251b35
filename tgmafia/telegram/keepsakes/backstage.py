"""Why each action worked, moved or failed, phase by phase: in private, where paging costs the group nothing."""

from typing import NamedTuple

from aiogram.filters import CommandObject
from aiogram.filters.callback_data import CallbackData

from tgmafia.chronicle.history import turns_of
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Table
from tgmafia.storage import journal
from tgmafia.telegram.keepsakes.records import finished_table
from tgmafia.telegram.messages import Keyboard, button, in_rows
from tgmafia.telegram.sending.paging import paginate
from tgmafia.telegram.visit import Visit
from tgmafia.texts import Html, Narrator, bold, lines, paragraphs, plain, show_name

BACKSTAGE = "why-"
"""Begins a start link's payload."""

_BUTTONS, _COLUMNS = 12, 3


class SheetTap(CallbackData, prefix="why"):
    game: str
    sheet: int


class Sheet(NamedTuple):
    """A phase, or as much of one as a message holds."""

    label: str
    text: Html


async def open_backstage(_: object, visit: Visit, command: CommandObject) -> None:
    table = await finished_table(visit, (command.args or "").removeprefix(BACKSTAGE))
    visit.reply(*await _page(visit, table, 0))


async def turn_sheet(_: object, visit: Visit, callback_data: SheetTap) -> None:
    if not visit.is_private:
        raise Denied("denied-foreign")
    visit.edit(*await _page(visit, await finished_table(visit, callback_data.game), callback_data.sheet))


async def _page(visit: Visit, table: Table, shown: int) -> tuple[Html, Keyboard]:
    sheets = await _sheets(visit, table)
    if not 0 <= shown < len(sheets):
        raise Denied("keepsake-no-trace")
    first = max(0, min(shown - _BUTTONS // 2, len(sheets) - _BUTTONS))
    buttons = [
        button(sheet.label, SheetTap(game=table.id, sheet=number), "primary" if number == shown else None)
        for number, sheet in enumerate(sheets[first : first + _BUTTONS], first)
    ]
    return sheets[shown].text, in_rows(buttons, _COLUMNS)


async def _sheets(visit: Visit, table: Table) -> list[Sheet]:
    narrator = Narrator(visit.venue.packs[table.pack], visit.words.language, table.names)
    title = narrator.words("keepsake-backstage", group=show_name(table.title))
    sheets = []
    for turn in turns_of(await journal.entries(visit.venue.db, table.id)):
        if turn.number and turn.trace:
            phase = narrator.phase(turn.phase, turn.round)
            pages = paginate(paragraphs(title, lines(bold(phase), narrator.trace(turn.trace))))
            for part, text in enumerate(pages, 1):
                sheets.append(Sheet(f"{plain(phase)} · {part}" if len(pages) > 1 else plain(phase), Html(text)))
    return sheets

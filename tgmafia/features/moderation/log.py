"""/modlog: what the admins have done, with a button to undo each entry."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tgmafia.features.moderation import queries
from tgmafia.features.moderation.buttons import LogTap, UndoTap
from tgmafia.features.moderation.handlers import table_words
from tgmafia.features.moderation.queries import Sanction
from tgmafia.features.moderation.wording import person, summary
from tgmafia.telegram.keyboards import Screen, button, in_rows, keyboard
from tgmafia.telegram.request import Request
from tgmafia.texts import Html, Words, lines, paragraphs, quotation

PAGE = 8


async def show_log(_: object, request: Request) -> None:
    request.reply(*await _page(request, 0))


async def turn_page(_: object, request: Request, callback_data: LogTap) -> None:
    request.edit(*await _page(request, callback_data.skip))


async def _page(request: Request, skip: int) -> Screen:
    await request.require_admin(request.group)
    words, runtime = await table_words(request), request.runtime
    found = await queries.latest(runtime.db, request.group, skip, PAGE + 1)
    if not found:
        return words("mod-log-empty"), []
    zone = ZoneInfo((await runtime.groups.settings(request.group)).time_zone)
    entries = list(enumerate(found[:PAGE], skip + 1))
    undoing = [
        button(words.plain("button-mod-undo-entry", number=number), UndoTap(sanction=each.id))
        for number, each in entries
        if not each.is_undone and not 0 < each.until <= runtime.clock.now()
    ]
    paging = (
        button(words.plain("button-previous"), LogTap(skip=max(skip - PAGE, 0))) if skip else None,
        button(words.plain("button-next"), LogTap(skip=skip + PAGE)) if len(found) > PAGE else None,
    )
    text = paragraphs(words("mod-log"), *(_entry(words, zone, number, each) for number, each in entries))
    return text, keyboard(*in_rows(undoing, 2), paging)


def _entry(words: Words, zone: ZoneInfo, number: int, sanction: Sanction) -> Html:
    when = f"{datetime.fromtimestamp(sanction.at, zone):%d.%m %H:%M}"
    by = person(words, sanction.admin_name)
    return lines(
        words("mod-log-entry", number=number, what=summary(words, sanction), by=by, when=when),
        words("mod-log-undone", by=person(words, sanction.undoer_name)) if sanction.is_undone else None,
        sanction.reason and quotation(sanction.reason),
    )

"""The buttons of /theme, and the answers to what they ask."""

from collections.abc import Callable

from aiogram.types import Message
from msgspec.structs import replace

from tgmafia.features.themes import edits, pictures, queries
from tgmafia.features.themes.buttons import Act, ThemeTap
from tgmafia.features.themes.editor import Editor, editing
from tgmafia.features.themes.pages import Page, Pages, checksum, item_at
from tgmafia.features.themes.pictures import scenes_of
from tgmafia.features.themes.questions import Questions
from tgmafia.features.themes.summary import PRESETS
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.request import Request
from tgmafia.texts import NO_THEME, paragraphs
from tgmafia.texts.theme import Occasion, Picture
from tgmafia.texts.themed_words import label_keys

_LEADS_TO = {
    Act.RESET_NAME: Act.NAMES,
    Act.DROP_LINE: Act.OCCASION,
    Act.SHOW_PICTURE: Act.SCENE,
    Act.DROP_PICTURE: Act.PICTURES,
}
_QUESTIONS = (Act.NAME, Act.OCCASION, Act.SCENE)


async def theme_tap(questions: Questions, _: object, request: Request, callback_data: ThemeTap) -> None:
    tap = callback_data
    async with editing(request, tap.group, tap.rules) as editor:
        await _change(editor, tap)
        request.edit(*_page_after(editor, tap))
        if request.is_private and (page := _LEADS_TO.get(tap.act, tap.act)) in _QUESTIONS:
            questions.ask(request, editor.tap(page, tap.item, tap.place))
        if editor.has_changed:
            request.toast(request.words.plain("theme-undone" if tap.act is Act.UNDO else "toast-saved"))


async def take_answer(questions: Questions, message: Message, request: Request, asked: ThemeTap) -> None:
    """A refusal leaves the question open."""
    async with editing(request, asked.group, asked.rules) as editor:
        pages, theme, words = Pages(editor), editor.theme, request.words
        if asked.act is Act.OCCASION:
            editor.change(edits.with_typed_lines(theme, _occasion(asked), message.text or ""))
            news, page = words("theme-lines-set"), pages.occasion(_occasion(asked))
            questions.ask(request, asked)
        elif asked.act is Act.NAME:
            key = item_at(label_keys(editor.pack), asked.place)
            editor.change(edits.with_typed_label(theme, editor.pack, key, message.text or ""))
            news, page = words("theme-name-set", label=pages.label(key)), pages.names(asked.place)
            questions.close(request.transaction, request.user_id)
        else:
            picture = pictures.picture_in(message) or pictures.picture_in(message.reply_to_message or message)
            if picture is None:
                raise Denied("denied-theme-no-picture")
            editor.change(edits.with_picture(theme, _scene(editor, asked), picture))
            news, page = pages.picture_news(_scene(editor, asked)), pages.pictures()
            questions.close(request.transaction, request.user_id)
        request.reply(paragraphs(news, page.text), page.rows)


async def _change(editor: Editor, tap: ThemeTap) -> None:
    theme, pack = editor.theme, editor.pack
    match tap.act:
        case Act.PRESET if tap.item in (*PRESETS, ""):
            editor.change(replace(theme, preset=tap.item))
        case Act.OFF:
            editor.change(NO_THEME)
        case Act.UNDO:
            await editor.undo(tap.place)
        case Act.RESET_NAME:
            editor.change(edits.with_label(theme, pack, item_at(label_keys(pack), tap.place), None))
        case Act.DROP_LINE:
            kept = tuple(line for line in theme.lines.get(_occasion(tap), ()) if checksum(line) != tap.place)
            editor.change(edits.with_lines(theme, _occasion(tap), kept))
        case Act.DROP_PICTURE:
            editor.change(edits.with_picture(theme, _scene(editor, tap), None))
        case Act.PLACE:
            picture = await queries.offered(editor.request.runtime.db, tap.item, Picture)
            if picture is None:
                raise Denied("denied-theme-outdated")
            editor.change(edits.with_picture(theme, _scene(editor, tap), picture))
        case Act.SHOW_PICTURE if picture := theme.pictures.get(_scene(editor, tap)):
            pictures.show(editor.request, picture)


def _page_after(editor: Editor, tap: ThemeTap) -> Page:
    pages = Pages(editor)
    if tap.act is Act.SHARE and editor.theme != NO_THEME:
        return pages.share(queries.offer(editor.request.transaction, editor.group, editor.theme))
    if tap.act is Act.PACKS and tap.item[:1] in (Act.NAMES, Act.PICTURES, Act.OFFER):
        return pages.packs(Act(tap.item[0]), tap.item[1:])
    makers: dict[Act, Callable[[], Page]] = {
        Act.NAMES: lambda: pages.names(tap.place),
        Act.NAME: lambda: pages.name(tap.place),
        Act.LINES: pages.occasions,
        Act.OCCASION: lambda: pages.occasion(_occasion(tap)),
        Act.PICTURES: pages.pictures,
        Act.SCENE: lambda: pages.scene(tap.place),
        Act.OFFER: lambda: pages.offer(tap.item),
        Act.PLACE: lambda: pages.placed(_scene(editor, tap)),
    }
    return makers.get(_LEADS_TO.get(tap.act, tap.act), pages.menu)()


def _scene(editor: Editor, tap: ThemeTap) -> str:
    return item_at(scenes_of(editor.pack), tap.place)


def _occasion(tap: ThemeTap) -> Occasion:
    if tap.item not in tuple(Occasion):
        raise Denied("denied-theme-outdated")
    return Occasion(tap.item)

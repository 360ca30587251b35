"""`/theme`, and the link that takes it into the private chat, where names and lines can be typed."""

import re

from aiogram.filters import CommandObject
from aiogram.types import Message
from msgspec.structs import replace

from tgmafia.features.themes import edits, queries
from tgmafia.features.themes.buttons import EDIT_LINK
from tgmafia.features.themes.editor import editing, look_at
from tgmafia.features.themes.pages import Pages
from tgmafia.features.themes.pictures import COMMON_SCENES, picture_in, scenes_of
from tgmafia.features.themes.sharing import SHARED, follow_shared_link
from tgmafia.features.themes.summary import PRESETS
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.intake.raw import group_message
from tgmafia.telegram.request import Request
from tgmafia.telegram.runtime import RawUpdate
from tgmafia.texts import NO_THEME, is_said
from tgmafia.texts.theme import Picture
from tgmafia.typed_text import fold

EDIT = re.compile(rf"{EDIT_LINK}(?P<group>[0-9]{{1,17}})\Z")

_AS_A_CAPTION = re.compile(r"/themes?\b", re.IGNORECASE)


def keep_captions(raw: RawUpdate) -> bool | None:
    """A picture with the command under it would pass for chatter."""
    message = group_message(raw)
    return True if message and _AS_A_CAPTION.match(message.get("caption", "")) else None


async def theme_command(message: Message, request: Request, command: CommandObject) -> None:
    typed = fold(command.args or "")
    if link := SHARED.search(command.args or ""):
        await follow_shared_link(message, request, link)
    elif picture := picture_in(message) or picture_in(message.reply_to_message or message):
        await _take_picture(request, picture, typed)
    elif typed or request.is_private:
        await _choose(request, typed)
    else:
        menu = Pages(await look_at(request, request.group, request.chat_title)).menu()
        request.reply(*menu, merge_key=f"theme:{request.topic}")


async def follow_edit_link(_: object, request: Request, link: re.Match[str]) -> None:
    async with editing(request, -int(link["group"])) as editor:
        queries.note_editor(request.transaction, request.user_id, editor.group, None)
        request.reply(*Pages(editor).menu())


async def _choose(request: Request, typed: str) -> None:
    async with editing(request, await _group_meant(request)) as editor:
        if preset := next((each for each in PRESETS if typed == each or is_said(typed, f"preset-{each}.typed")), ""):
            editor.change(replace(editor.theme, preset=preset))
        elif is_said(typed, "theme-button-off.typed"):
            editor.change(NO_THEME)
        elif typed:
            raise Denied("denied-theme-usage")
        request.reply(*Pages(editor).menu())


async def _take_picture(request: Request, picture: Picture, typed: str) -> None:
    async with editing(request, await _group_meant(request)) as editor:
        named = [scene for scene in COMMON_SCENES if is_said(typed, f"theme-scene-{scene}.typed")]
        named += (scene for scene in scenes_of(editor.pack) if typed and typed == scene.partition("-")[2])
        if named:
            editor.change(edits.with_picture(editor.theme, named[0], picture))
            request.reply(*Pages(editor).placed(named[0]))
        else:
            request.reply(*Pages(editor).offer(queries.offer(request.transaction, editor.group, picture)))


async def _group_meant(request: Request) -> int:
    """In private, the one whose theme he opened last."""
    group = await queries.edited_group(request.runtime.db, request.user_id) if request.is_private else request.group
    if group is None:
        raise Denied("denied-theme-which-group")
    return group

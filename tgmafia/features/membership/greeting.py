"""The bot's first message in a group, on which an admin picks the language and the habits."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.filters.callback_data import CallbackData
from msgspec.structs import replace

from tgmafia.engine import Flag, Pack
from tgmafia.features.settings import change_settings
from tgmafia.hosting.chats.groups import GroupSettings
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Button, Screen, button, fitted_rows
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.request import Request
from tgmafia.texts import LANGUAGES, Words, lines, paragraphs

# Any pack may offer a flag of this name.
_SHOW_KILLERS = "show_killers"


class Habits(StrEnum):
    FAMILIAR = "familiar"
    STRICT = "strict"


class GreetingTap(CallbackData, prefix="hello"):
    language: str
    """The one to choose or, beside `habits`, the one that the message is in."""
    habits: Habits | None = None


async def send_greeting(request: Request) -> None:
    """Never to the asker alone: its buttons set the chat that they are in."""
    text, rows = await _greeting(request, request.words.language)
    request.send(Outgoing(text, rows, topic=request.topic), merge_key="welcome")


async def greet_on_start(_: object, request: Request) -> None:
    if request.tables.at(request.group, request.topic):
        raise SkipHandler
    await send_greeting(request)


async def greeting_tap(_: object, request: Request, callback_data: GreetingTap) -> None:
    language, habits = callback_data.language, callback_data.habits
    if language not in LANGUAGES:
        raise Denied("denied-expired")
    await request.require_admin(request.group)

    def choose(old: GroupSettings) -> GroupSettings:
        return _with_habits(old, habits, request.runtime.packs.values()) if habits else replace(old, language=language)

    await change_settings(request.tables, request.group, choose, language)
    request.toast(Words(language).plain("toast-saved"))
    request.edit(*await _greeting(request, language))


def _with_habits(settings: GroupSettings, habits: Habits, packs: Iterable[Pack[Any]]) -> GroupSettings:
    is_familiar, options = habits is Habits.FAMILIAR, dict(settings.options)
    for pack in packs:
        chosen = options.get(pack.id, {})
        for option in pack.options:
            is_ours = option.id == _SHOW_KILLERS and isinstance(option, Flag)
            if is_ours and chosen.get(option.id, option.default) != is_familiar:
                options[pack.id] = chosen | {option.id: is_familiar}
    return replace(settings, anyone_opens=is_familiar, early_night=is_familiar, options=options)


async def _greeting(request: Request, language: str) -> Screen:
    settings = await request.runtime.groups.settings(request.group)
    words = Words(settings.language or language)

    def tap(label: str, data: GreetingTap, *, chosen: bool) -> Button:
        return button(f"✓ {label}" if chosen else label, data)

    languages = [
        tap(Words(each).plain("language-name"), GreetingTap(language=each), chosen=each == settings.language)
        for each in LANGUAGES
    ]
    habits = [
        tap(
            words.plain(f"habits-{each}"),
            GreetingTap(language=words.language, habits=each),
            chosen=settings == _with_habits(settings, each, request.runtime.packs.values()),
        )
        for each in Habits
    ]
    text = paragraphs(
        words("welcome-group"),
        *(words(f"habits-{each}.about") for each in Habits),
        lines(words("welcome-next-anyone" if settings.anyone_opens else "welcome-next-admin"), words("welcome-rights")),
        words("welcome-room"),
        words.note,
    )
    return text, [*fitted_rows(languages, in_group=True), habits]

"""/language."""

from aiogram.filters import CommandObject
from aiogram.filters.callback_data import CallbackData
from msgspec.structs import replace

from tgmafia.features import settings
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import button, fitted_rows
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.request import Request
from tgmafia.texts import LANGUAGES, Html, Words, language_of, lines
from tgmafia.typed_text import bare_letters


class LanguageTap(CallbackData, prefix="lang"):
    language: str


async def offer_languages(_: object, request: Request, command: CommandObject) -> None:
    typed, names = command.args or "", {each: Words(each).plain("language-name") for each in LANGUAGES}
    by_name = {bare_letters(name): each for each, name in names.items()}
    if language := language_of(typed) or by_name.get(bare_letters(typed)):
        request.reply(await set_language(request, language))
        return
    choices = [button(name, LanguageTap(language=language)) for language, name in names.items()]
    rows = fitted_rows(choices, in_group=not request.is_private)
    # In private, the same buttons would set his own language and not the group's.
    question = Outgoing(request.words("language-ask"), rows, topic=request.topic)
    request.send(question, f"language:{request.topic}")


async def language_tap(_: object, request: Request, callback_data: LanguageTap) -> None:
    if callback_data.language not in LANGUAGES:
        raise Denied("denied-expired")
    request.edit(await set_language(request, callback_data.language))


async def set_language(request: Request, language: str) -> Html:
    """His own in private, and the group's in a group, where games that are under way switch at once."""
    if request.is_private:
        request.update_profile(replace(request.profile, chosen_language=language))
    else:
        await request.require_admin(request.group)
        await settings.change_settings(
            request.tables, request.group, lambda old: replace(old, language=language), language
        )
    words = Words(language)
    return lines(words("language-set"), words.note)

"""/start, /help, /rules and /language."""

from typing import Any

from aiogram import F, Router
from aiogram.filters import Command, CommandObject, CommandStart
from aiogram.filters.callback_data import CallbackData
from msgspec.structs import replace

from tgmafia.engine import Pack
from tgmafia.hosting import amending
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.menus import commands_in
from tgmafia.telegram.messages import Button, Keyboard, button, in_rows, keyboard
from tgmafia.telegram.services import Feature, Menu, Services
from tgmafia.telegram.taps import RulesTap
from tgmafia.telegram.visit import Visit
from tgmafia.texts import LANGUAGES, Html, Narrator, Words, bold, language_of, lines, paragraphs, plain
from tgmafia.typed_text import fold

WANTED_RIGHTS = "pin_messages+delete_messages+restrict_members"


class LanguageTap(CallbackData, prefix="lang"):
    language: str


def feature(_: Services) -> Feature:
    router = Router(name="guide")
    router.message(F.chat.type == "private", CommandStart(ignore_case=True))(welcome)
    router.message(Command("help", ignore_case=True))(show_help)
    router.message(Command("rules", ignore_case=True))(show_rules)
    router.message(Command("language", ignore_case=True))(offer_languages)
    router.callback_query(RulesTap.filter())(turn_page)
    router.callback_query(LanguageTap.filter())(language_tap)
    return Feature([router], dict.fromkeys(("rules", "language", "help"), Menu.PRIVATE | Menu.GROUP))


async def welcome(_: object, visit: Visit) -> None:
    link = f"https://t.me/{visit.services.username}?startgroup=welcome&admin={WANTED_RIGHTS}"
    visit.reply(
        visit.words("welcome-private"), [[Button(visit.words.plain("button-add-to-group"), url=link)]], slot="welcome"
    )


async def show_help(_: object, visit: Visit) -> None:
    words = visit.words

    def section(title: str, menu: Menu) -> Html:
        names = commands_in(visit.services, menu)
        return lines(words(title), *(words("help-line", name=name, about=words(f"command-{name}")) for name in names))

    sections = (
        section("help-group", Menu.GROUP),
        section("help-admins", Menu.ADMINS),
        section("help-private", Menu.PRIVATE),
    )
    visit.reply(paragraphs(words("help"), *sections), slot=f"help:{visit.topic}")


async def show_rules(_: object, visit: Visit, command: CommandObject) -> None:
    venue = visit.venue
    if visit.is_private:
        in_play = [table.pack for table in visit.tables.of_user(visit.user_id)]
    else:
        here = visit.tables.at(visit.group, visit.topic)
        in_play = [here.pack if here else (await venue.groups.settings(visit.group)).pack or ""]
    name = next(
        name for name in (fold(command.args or ""), *in_play, venue.settings.default_pack) if name in venue.packs
    )
    visit.reply(*_overview(visit, venue.packs[name]), slot=f"rules:{visit.topic}")


async def turn_page(_: object, visit: Visit, callback_data: RulesTap) -> None:
    pack = visit.venue.packs.get(callback_data.rules)
    if pack is None:
        raise Denied("denied-expired")
    is_role = callback_data.role in _faces(pack)
    visit.edit(*(_role_page(visit, pack, callback_data.role) if is_role else _overview(visit, pack)))


def _faces(pack: Pack[Any]) -> list[str]:
    return [*(role.id for role in pack.roles), *pack.faces]


def _overview(visit: Visit, pack: Pack[Any]) -> tuple[Html, Keyboard]:
    narrator = Narrator(pack, visit.words.language)
    words = narrator.words
    sizes = words("rules-sizes", least=pack.table_sizes[0], most=pack.table_sizes[-1])
    roles = [button(plain(narrator.role(face)), RulesTap(rules=pack.id, role=face)) for face in _faces(pack)]
    others = [
        button(words.plain("button-other-rules", pack=Words(words.language, other)("pack")), RulesTap(rules=name))
        for name, other in visit.venue.packs.items()
        if other is not pack
    ]
    text = paragraphs(lines(bold(words("pack")), sizes), words("pack.rules"), words.optional("pack.typed"))
    return text, keyboard(*in_rows(roles, 2), *in_rows(others, 1))


def _role_page(visit: Visit, pack: Pack[Any], role_id: str) -> tuple[Html, Keyboard]:
    narrator = Narrator(pack, visit.words.language)
    words, ids = narrator.words, _faces(pack)
    place, side = ids.index(role_id), None if role_id in pack.faces else pack.role(role_id).side
    text = paragraphs(
        lines(bold(narrator.role(role_id)), words(f"role-{role_id}.about")),
        words("card-side", side=narrator.word(side, "side"), goal=words(f"side-{side}.goal")) if side else None,
        words("rules-page", page=place + 1, pages=len(ids)),
    )
    row = [
        button(words.plain("button-previous"), RulesTap(rules=pack.id, role=ids[place - 1])),
        button(words.plain("button-back"), RulesTap(rules=pack.id)),
        button(words.plain("button-next"), RulesTap(rules=pack.id, role=ids[(place + 1) % len(ids)])),
    ]
    return text, [row]


async def offer_languages(_: object, visit: Visit, command: CommandObject) -> None:
    if language := language_of(fold(command.args or "")):
        visit.reply(await set_language(visit, language))
        return
    choices = [button(Words(language).plain("language-name"), LanguageTap(language=language)) for language in LANGUAGES]
    visit.reply(visit.words("language-ask"), [choices], slot=f"language:{visit.topic}")


async def language_tap(_: object, visit: Visit, callback_data: LanguageTap) -> None:
    if callback_data.language not in LANGUAGES:
        raise Denied("denied-expired")
    visit.edit(await set_language(visit, callback_data.language))


async def set_language(visit: Visit, language: str) -> Html:
    """His own in private, and the group's in a group, where games that are under way switch at once."""
    if visit.is_private:
        visit.update_profile(replace(visit.profile, chosen_language=language))
        return Words(language)("language-set")
    await visit.require_admin(visit.group)
    await amending.amend(visit.tables, visit.group, lambda old: replace(old, language=language), language)
    return Words(language)("language-set")

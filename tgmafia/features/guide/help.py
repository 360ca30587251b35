"""/help: what a newcomer needs, and a page for each section of the other commands."""

from collections.abc import Iterable

from aiogram.filters import CommandObject
from aiogram.filters.callback_data import CallbackData

from tgmafia.telegram.keyboards import Screen, button, in_rows
from tgmafia.telegram.menus import leading_commands
from tgmafia.telegram.request import Request
from tgmafia.telegram.runtime import Menu, Section
from tgmafia.texts import Html, Words, bold, lines, paragraphs


class HelpTap(CallbackData, prefix="help"):
    section: Section | None = None


async def show_help(_: object, request: Request, command: CommandObject) -> None:
    """`/help schedule` opens the page that lists that command."""
    asked = request.runtime.commands.get((command.args or "").strip(" /").lower())
    page = _section_page(request, asked.section) if asked else _first_page(request)
    request.reply(*page, merge_key=f"help:{request.topic}:{asked and asked.section}")


async def help_tap(_: object, request: Request, callback_data: HelpTap) -> None:
    section = callback_data.section
    request.edit(*(_section_page(request, section) if section else _first_page(request)))


def _first_page(request: Request) -> Screen:
    runtime, words = request.runtime, request.words
    names = leading_commands(runtime, Menu.PRIVATE if request.is_private else Menu.GROUP)
    used = {listing.section for listing in runtime.commands.values()}
    buttons = [button(words.plain(f"help-section-{each}"), HelpTap(section=each)) for each in Section if each in used]
    return paragraphs(words("help"), _listed(words, names), words("help-more")), in_rows(buttons, 2)


def _section_page(request: Request, section: Section) -> Screen:
    words = request.words
    places = {name: _place(each.menu) for name, each in request.runtime.commands.items() if each.section is section}
    parts = [
        lines(words(title), listed)
        for title in ("help-group", "help-anywhere", "help-private", "help-admins")
        if (listed := _listed(words, (name for name, place in places.items() if place == title)))
    ]
    title = lines(bold(words(f"help-section-{section}")), words(f"help-section-{section}.about"))
    return paragraphs(title, *parts), [[button(words.plain("button-back"), HelpTap())]]


def _place(menu: Menu) -> str:
    if Menu.GROUP in menu:
        return "help-anywhere" if Menu.PRIVATE in menu else "help-group"
    return "help-admins" if Menu.ADMINS in menu else "help-private"


def _listed(words: Words, names: Iterable[str]) -> Html:
    return lines(*(words("help-line", name=name, about=words(f"command-{name}")) for name in names))

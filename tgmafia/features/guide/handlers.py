"""/start and /help."""

from tgmafia.telegram.keyboards import Button
from tgmafia.telegram.menus import commands_in
from tgmafia.telegram.request import Request
from tgmafia.telegram.runtime import Menu
from tgmafia.texts import Html, lines, paragraphs

WANTED_RIGHTS = "pin_messages+delete_messages+restrict_members"


async def welcome(_: object, request: Request) -> None:
    link = f"https://t.me/{request.runtime.username}?startgroup=welcome&admin={WANTED_RIGHTS}"
    request.reply(
        request.words("welcome-private"),
        [[Button(request.words.plain("button-add-to-group"), url=link)]],
        merge_key="welcome",
    )


async def show_help(_: object, request: Request) -> None:
    words = request.words

    def section(title: str, menu: Menu) -> Html:
        names = commands_in(request.runtime, menu)
        return lines(words(title), *(words("help-line", name=name, about=words(f"command-{name}")) for name in names))

    sections = (
        section("help-group", Menu.GROUP),
        section("help-admins", Menu.ADMINS),
        section("help-private", Menu.PRIVATE),
    )
    request.reply(paragraphs(words("help"), *sections), merge_key=f"help:{request.topic}")

"""The command menus that Telegram's apps show."""

import logging

from aiogram.types import (
    BotCommand,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
)

from tgmafia.telegram.client import describe
from tgmafia.telegram.runtime import Menu, Runtime
from tgmafia.texts import LANGUAGES, Words

log = logging.getLogger(__name__)


def leading_commands(runtime: Runtime, menu: Menu) -> list[str]:
    return [name for name, listing in runtime.commands.items() if listing.is_leading and listing.menu & menu]


def app_languages() -> list[str | None]:
    """Those for which Telegram keeps a menu or a description: codes of two letters, and None for all the rest."""
    return [None, *(language for language in LANGUAGES if len(language) == 2)]


async def publish_menus(runtime: Runtime) -> None:
    try:
        await set_menus(runtime)
    except Exception as error:
        log.warning("The command menus were not updated: %s", describe(error))


async def set_menus(runtime: Runtime) -> None:
    scopes = (
        (BotCommandScopeAllPrivateChats(), Menu.PRIVATE),
        (BotCommandScopeAllGroupChats(), Menu.GROUP),
        (BotCommandScopeAllChatAdministrators(), Menu.GROUP | Menu.ADMINS),
    )
    for language in app_languages():
        words = Words(language or runtime.settings.language)
        for scope, menu in scopes:
            names = leading_commands(runtime, menu)
            commands = [BotCommand(command=name, description=words.plain(f"command-{name}")) for name in names]
            await runtime.bot.set_my_commands(commands, scope, language)

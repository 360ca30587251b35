"""The command menus that Telegram's apps show."""

import logging

from aiogram.types import (
    BotCommand,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
)

from tgmafia.telegram.client import describe
from tgmafia.telegram.services import Menu, Services
from tgmafia.texts import LANGUAGES, Words

log = logging.getLogger(__name__)


def commands_in(services: Services, menu: Menu) -> list[str]:
    return [name for feature in services.features for name, listed in feature.commands.items() if listed & menu]


async def publish_menus(services: Services) -> None:
    scopes = (
        (BotCommandScopeAllPrivateChats(), Menu.PRIVATE),
        (BotCommandScopeAllGroupChats(), Menu.GROUP),
        (BotCommandScopeAllChatAdministrators(), Menu.GROUP | Menu.ADMINS),
    )
    try:
        for language in (None, *LANGUAGES):
            words = Words(language or services.venue.settings.language)
            for scope, menu in scopes:
                names = commands_in(services, menu)
                commands = [BotCommand(command=name, description=words.plain(f"command-{name}")) for name in names]
                await services.bot.set_my_commands(commands, scope, language)
    except Exception as error:
        log.warning("The command menus were not updated: %s", describe(error))

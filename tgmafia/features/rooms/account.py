"""The operator's user account, which can create a group where a bot cannot. Telethon is an optional extra."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from yarl import URL

from tgmafia import hints
from tgmafia.errors import StartupError
from tgmafia.features.rooms.creation import CreationFailed
from tgmafia.settings import Settings

_PATIENCE = 30

log = logging.getLogger(__name__)


def session_path(settings: Settings) -> Path:
    return settings.database.with_name(f"{settings.database.stem}-account.session")


def check_setup(settings: Settings) -> None:
    if not (settings.account_api_id and settings.account_api_hash):
        raise StartupError("set both TGMAFIA_ACCOUNT_API_ID and TGMAFIA_ACCOUNT_API_HASH, from my.telegram.org.")
    if find_spec("telethon") is None:
        raise StartupError(f"the user account needs Telethon. Install it with `{hints.pip_install('Telethon')}`.")


def make_client(settings: Settings) -> Any:
    from telethon import TelegramClient

    # The session controls the whole account, so the file is for its owner alone from the start.
    path = session_path(settings)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(0o600)
    path.chmod(0o600)
    api_hash = settings.account_api_hash.get_secret_value() if settings.account_api_hash else ""
    proxy = _proxy(URL(settings.proxy)) if settings.proxy else None
    # Telethon would otherwise sleep through a flood wait, and keep the players waiting.
    return TelegramClient(
        str(path), settings.account_api_id, api_hash, proxy=proxy, flood_sleep_threshold=0, receive_updates=False
    )


def _proxy(url: URL) -> dict[str, object]:
    return {
        "proxy_type": url.scheme,
        "addr": url.host,
        "port": url.port,
        "username": url.user,
        "password": url.password,
    }


def configured_account(settings: Settings, bot_username: str) -> "Account | None":
    if not (settings.account_api_id or settings.account_api_hash):
        return None
    check_setup(settings)
    if not session_path(settings).exists():
        log.warning("No rooms will be created: run `%s`, then restart the bot.", hints.command("login"))
        return None
    return Account(partial(make_client, settings), bot_username)


class Account:
    """It is connected only while it creates a group."""

    def __init__(self, new_client: Callable[[], Any], bot_username: str) -> None:
        self._new_client, self._bot_username = new_client, bot_username

    async def create(self, title: str) -> int:
        from telethon.errors import FloodWaitError

        try:
            client = self._new_client()
            try:
                async with asyncio.timeout(_PATIENCE):
                    await client.connect()
                    return await self._create(client, title)
            finally:
                await client.disconnect()
        except CreationFailed:
            raise
        except FloodWaitError as error:
            raise CreationFailed("Telegram asks the account to wait", error.seconds) from error
        except Exception as error:
            # Whatever goes wrong here, the game goes on with the relay.
            raise CreationFailed(f"the account met with {type(error).__name__}") from error

    async def _create(self, client: Any, title: str) -> int:
        from telethon import errors, types, utils
        from telethon.tl.functions import channels

        if not await client.is_user_authorized():
            raise CreationFailed(f"the account is signed out. Run `{hints.command('login')}`.")
        bot = utils.get_input_user(await client.get_input_entity(self._bot_username))
        created = (await client(channels.CreateChannelRequest(title, about="", megagroup=True))).chats[0]
        group = utils.get_input_channel(created)
        rights = types.ChatAdminRights(ban_users=True, delete_messages=True, invite_users=True)
        try:
            with suppress(errors.ChatNotModifiedError):
                await client(channels.TogglePreHistoryHiddenRequest(group, enabled=True))
            await client(channels.InviteToChannelRequest(group, [bot]))
            await client(channels.EditAdminRequest(group, bot, rights, rank=""))
        except errors.RPCError:
            # An account can be in only so many groups.
            with suppress(errors.RPCError):
                await client(channels.DeleteChannelRequest(group))
            raise
        return int(utils.get_peer_id(created))

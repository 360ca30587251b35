"""`tgmafia init`"""

import asyncio
import os
import re
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from aiogram.exceptions import TelegramAPIError, TelegramNotFound, TelegramUnauthorizedError
from aiogram.utils.token import extract_bot_id
from pydantic import SecretStr

from tgmafia import env_file, hints
from tgmafia.app import FEATURES, App, running_bot
from tgmafia.cli.language import chosen_language
from tgmafia.cli.lifetime import run_until_stopped
from tgmafia.clock import Clock
from tgmafia.errors import StartupError
from tgmafia.features.first_start import OperatorLink, present_bot
from tgmafia.settings import ENV_FILE, Settings, load_settings
from tgmafia.storage import Database
from tgmafia.tasks import cancel_all
from tgmafia.telegram.client import describe, make_bot
from tgmafia.telegram.rights import add_to_group_link
from tgmafia.texts import Words, use_languages

MINUTES_FOR_THE_LINK = 10

_TOKEN, _OPERATORS = "TGMAFIA_BOT_TOKEN", "TGMAFIA_OPERATORS"


def main(arguments: Namespace) -> int:
    if arguments.lang:
        env_file.write(ENV_FILE, "TGMAFIA_LANGUAGE", chosen_language(arguments.lang))
    settings = load_settings(ignoring=() if os.environ.get(_TOKEN) else (_TOKEN,))
    use_languages(settings.languages_folder)
    words = Words(settings.language)
    username = _settle_token(settings, words)
    with suppress(KeyboardInterrupt):
        run_until_stopped(_introduce(load_settings(), words), "warning")
    print(f"\n{words.plain('init-done', link=add_to_group_link(username))}")
    if arguments.command:
        print(words.plain("init-start", command=hints.command()))
    return 0


def _settle_token(settings: Settings, words: Words) -> str:
    """Returns the bot's username."""
    if settings.bot_token:
        # The environment prevails over the file, so another token would have no effect.
        if username := asyncio.run(_username(settings, settings.require_token())):
            print(words.plain("init-token-from-environment", bot=f"@{username}"))
            return username
        raise StartupError(f"Telegram does not accept the {_TOKEN} that the environment sets.")
    saved = _token_in(env_file.read(ENV_FILE).get(_TOKEN, env_file.Written("")).value)
    print(words.plain("init-token-again" if saved else "init-token"))
    while True:
        typed = _ask(words.plain("init-token-prompt"))
        if not (token := _token_in(typed) if typed else saved):
            print(words.plain("init-token-malformed"))
        elif username := asyncio.run(_username(settings, token)):
            asyncio.run(_require_own_database(settings.database, token))
            env_file.write(ENV_FILE, _TOKEN, token)
            print(words.plain("init-token-saved", bot=f"@{username}", file=str(ENV_FILE.absolute())))
            return username
        else:
            print(words.plain("init-token-refused"))


def _ask(prompt: str) -> str:
    try:
        return input(f"{prompt} ").strip()
    except EOFError:
        raise StartupError(f"no token was given. Run this in a terminal, or set {_TOKEN} in .env.") from None


def _token_in(text: str) -> str | None:
    """People paste it with quotes, with the setting's name, or with the rest of BotFather's line."""
    found = re.findall(r"[0-9]+:[A-Za-z0-9_-]+", env_file.INVISIBLE.sub("", text))
    return max(found, key=len, default=None)


async def _username(settings: Settings, token: str) -> str | None:
    """None if Telegram does not know the token."""
    bot = make_bot(settings.model_copy(update={"bot_token": SecretStr(token)}))
    try:
        return (await bot.get_me()).username
    except (TelegramUnauthorizedError, TelegramNotFound):
        return None
    except Exception as error:
        raise StartupError(
            f"cannot reach Telegram ({describe(error)}). Check the network, or set TGMAFIA_PROXY in .env."
        ) from error
    finally:
        await bot.session.close()


async def _require_own_database(path: Path, token: str) -> None:
    """Another bot's token must not take the place of the only one that opens the database."""
    if os.access(path, os.F_OK):
        async with Database.open_read_only(path) as db:
            if await db.version():
                await db.require_owner(extract_bot_id(token))


async def _introduce(settings: Settings, words: Words) -> None:
    """The whole bot runs meanwhile, so that no update of a game is lost."""
    link = OperatorLink()
    async with running_bot(settings, Clock(), features=(link.feature, *FEATURES)) as app:
        print(words.plain("init-data", file=str(settings.database.absolute())))
        try:
            await present_bot(app.runtime)
            print(words.plain("init-presented"))
        except TelegramAPIError as error:
            print(words.plain("init-not-presented", reason=describe(error)))
        address = link.url(app.runtime)
        print(f"\n{words.plain('init-operator-link', link=address, minutes=MINUTES_FOR_THE_LINK)}")
        if opener := await _wait_for(link, app):
            _save_operator(settings, words, *opener)
        else:
            print(words.plain("init-no-operator"))
        await app.wind_down()


async def _wait_for(link: OperatorLink, app: App) -> tuple[int, str] | None:
    opened, running = asyncio.create_task(link.opener()), asyncio.create_task(app.run())
    try:
        await asyncio.wait([opened, running], timeout=60 * MINUTES_FOR_THE_LINK, return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()
        return opened.result() if opened.done() else None
    except asyncio.CancelledError:
        return None
    finally:
        await cancel_all([opened, running])


def _save_operator(settings: Settings, words: Words, user: int, name: str) -> None:
    ids = ",".join(map(str, dict.fromkeys((*settings.operators, user))))
    env_file.write(ENV_FILE, _OPERATORS, ids)
    print(words.plain("init-operator-saved", name=name))
    if user not in load_settings().operators:
        print(words.plain("init-operators-overridden", ids=ids))

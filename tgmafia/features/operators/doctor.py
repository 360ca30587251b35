"""The checks of `tgmafia doctor`. They only look, and never ask for updates, so a running bot is not disturbed."""

import os
import sqlite3
from collections.abc import AsyncIterator, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from aiogram import Bot
from aiogram.exceptions import TelegramNotFound, TelegramUnauthorizedError
from aiogram.types import WebhookInfo
from yarl import URL

from tgmafia.engine import Pack
from tgmafia.errors import StartupError
from tgmafia.features.rooms import pool_problems
from tgmafia.hosting.table import Pause
from tgmafia.hosting.tables import snapshots
from tgmafia.packs import installed_packs, pack_names
from tgmafia.settings import Settings
from tgmafia.storage import Database, StorageError, games, schema, vitals
from tgmafia.storage.damage import DatabaseDamaged
from tgmafia.telegram.client import BAD_TOKEN, describe, make_bot

Packs = Mapping[str, Pack[Any]]

_PATIENCE = 10


class Finding(NamedTuple):
    subject: str
    text: str
    is_problem: bool = False


def _problem(subject: str, text: object) -> Finding:
    return Finding(subject, str(text), is_problem=True)


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    packs = installed_packs()
    for finding in _check_packs(settings, packs):
        yield finding
    bot = make_bot(settings) if settings.bot_token else None
    try:
        token = await _check_token(settings, bot)
        yield token
        accepted = None if token.is_problem else bot
        if accepted:
            yield await _check_webhook(settings, accepted)
        try:
            async for finding in _check_database(settings.database, packs, accepted):
                yield finding
        except (StartupError, StorageError, sqlite3.Error, OSError) as error:
            yield _problem("database", error)
    finally:
        if bot:
            await bot.session.close()


def _check_packs(settings: Settings, packs: Packs) -> Iterator[Finding]:
    yield Finding("packs", ", ".join(packs))
    for name in pack_names():
        if name not in packs:
            yield _problem("packs", f"{name} is installed, but does not load.")
    if settings.default_pack not in packs:
        yield _problem("packs", f"TGMAFIA_DEFAULT_PACK is {settings.default_pack}, which is not installed.")


async def _check_token(settings: Settings, bot: Bot | None) -> Finding:
    if bot is None:
        return _problem("token", "TGMAFIA_BOT_TOKEN is not set. Get a token from @BotFather.")
    try:
        me = await bot.get_me(request_timeout=_PATIENCE)
    except (TelegramUnauthorizedError, TelegramNotFound):
        return _problem("token", BAD_TOKEN)
    except Exception as error:
        return _problem(
            "token",
            f"cannot reach {URL(settings.api_url).host} ({describe(error)}). Check TGMAFIA_API_URL and TGMAFIA_PROXY.",
        )
    if me.can_join_groups is False:
        return _problem("token", f"@{me.username} may not join groups. Allow it with /setjoingroups in @BotFather.")
    return Finding("token", f"@{me.username}")


async def _check_webhook(settings: Settings, bot: Bot) -> Finding:
    try:
        return _judge_webhook(settings.webhook_url, await bot.get_webhook_info(request_timeout=_PATIENCE))
    except Exception as error:
        return _problem("webhook", f"Telegram did not answer ({describe(error)}).")


def _judge_webhook(wanted: str | None, info: WebhookInfo) -> Finding:
    if not info.url:
        return Finding("webhook", "none yet; the bot sets it when it starts" if wanted else "none; the bot polls")
    # The path of a webhook is often a secret.
    host = URL(info.url).host
    if info.url != wanted:
        return _problem("webhook", f"one is set at {host} that is not TGMAFIA_WEBHOOK_URL. Is another copy running?")
    if info.pending_update_count and info.last_error_message:
        return _problem("webhook", f"updates wait for {host}. Telegram's last error: {info.last_error_message}")
    return Finding("webhook", f"set at {host}")


async def _check_database(path: Path, packs: Packs, bot: Bot | None) -> AsyncIterator[Finding]:
    if blocked := _unwritable(path):
        yield _problem("database", f"cannot write to {blocked}. Check TGMAFIA_DATABASE.")
    if not os.access(path, os.F_OK):
        if not blocked:
            yield Finding("database", f"{path} will be created at the first start")
        return
    async with Database.open_read_only(path) as db:
        if damage := await vitals.damage(db):
            raise DatabaseDamaged(path, damage)
        version, latest = await db.version(), schema.latest_version()
        if bot and version:
            await db.require_owner(bot.id)
        if version < latest:
            yield Finding("database", f"{path}, sound, to be upgraded from version {version} to {latest} at the start")
            return
        yield Finding("database", f"{path}, sound, version {version}, {await vitals.size_in_bytes(db) / 1e6:.1f} MB")
        for finding in _check_games(await games.open_games(db), packs):
            yield finding
        for finding in await _check_rooms(bot, db) if bot else ():
            yield finding


def _unwritable(path: Path) -> Path | None:
    """SQLite writes to the file, and keeps its log beside it."""
    folder = next(parent for parent in path.absolute().parents if os.path.lexists(parent))
    if not (os.access(folder, os.W_OK | os.X_OK) and folder.is_dir()):
        return folder
    return path if path.exists() and not os.access(path, os.W_OK) else None


def _check_games(rows: list[games.GameRow], packs: Packs) -> Iterator[Finding]:
    yield Finding("games", f"{len(rows)} open")
    for row in rows:
        try:
            if snapshots.from_row(row, packs).paused is Pause.FAULT:
                yield _problem("games", f"{row.id} is paused after an error. /status can resume or end it.")
        except snapshots.UnreadableGame as error:
            yield _problem("games", f"{row.id} cannot be loaded: {error}.")


async def _check_rooms(bot: Bot, db: Database) -> list[Finding]:
    try:
        problems = await pool_problems(bot, db)
    except Exception as error:
        return [_problem("rooms", f"they could not be checked ({describe(error)}).")]
    return [_problem("rooms", text) for text in problems] or [Finding("rooms", "nothing amiss")]

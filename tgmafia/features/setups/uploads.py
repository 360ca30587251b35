"""A setup that is sent to the bot, as a file or as a file's text."""

import re
from typing import Any

from aiogram.exceptions import TelegramAPIError
from aiogram.types import Document, Message
from aiohttp import ClientError

from tgmafia.engine import Setup, SetupPack
from tgmafia.features.setups import queries, saving, sharing, views
from tgmafia.features.setups.checks import require_builder
from tgmafia.features.setups.designer.handlers import show_draft
from tgmafia.features.setups.model import NO_GROUP, Draft, HouseSetup, UnsavedSetup
from tgmafia.hosting.denied import Denied
from tgmafia.referee import BrokenFile, read_setup_file
from tgmafia.referee.limits import MAX_SETUP_BYTES
from tgmafia.telegram.request import Request
from tgmafia.texts import paragraphs
from tgmafia.texts.markup import quotation

_FILE_NAME = re.compile(r"\.(ya?ml|json|txt)\Z", re.IGNORECASE)
_CASTS_OR_ROLES = re.compile(r"^(casts|roles)\s*:", re.IGNORECASE | re.MULTILINE)


async def is_a_setup(message: Message, request: Request) -> bool:
    """A player's other files and words may be meant for his game."""
    is_playing = request.tables.is_playing(request.user_id)
    if message.document:
        return not is_playing or bool(_FILE_NAME.search(message.document.file_name or ""))
    return not is_playing and bool(_CASTS_OR_ROLES.search(message.text or ""))


def attached(message: Message) -> Document | None:
    return message.document or (message.reply_to_message.document if message.reply_to_message else None)


async def take_in_private(message: Message, request: Request) -> None:
    """It becomes his draft, which waits for him to pick a group if he has none yet."""
    pack, document = _pack(request), attached(message)
    setup = _read(request, pack, await _fetch(request, document) if document else (message.text or "").encode())
    old = await queries.unsaved_of(request.runtime.db, request.user_id) or UnsavedSetup(NO_GROUP, "")
    unsaved = old.starting(Draft(pack.id, design=setup))
    if unsaved.group == NO_GROUP:
        queries.keep_unsaved(request.transaction, request.user_id, unsaved)
        shown = sharing.preview(request, HouseSetup(0, setup.name, pack.id, design=setup))
        request.reply(paragraphs(shown, request.words("setup-file-needs-group")))
    else:
        text, rows = views.telling_of_draft(request, old, await show_draft(request, unsaved))
        request.reply(paragraphs(request.words("setup-file-read"), text), rows)


async def take_in_group(request: Request, document: Document) -> None:
    await require_builder(request, request.group)
    pack = _pack(request)
    setup = _read(request, pack, await _fetch(request, document))
    await saving.adopt(request, request.group, request.chat_title, HouseSetup(0, setup.name, pack.id, design=setup))


def _pack(request: Request) -> SetupPack[Any]:
    for pack in request.runtime.packs.values():
        if isinstance(pack, SetupPack):
            return pack
    raise Denied("denied-setup-no-pack")


async def _fetch(request: Request, document: Document) -> bytes:
    if (document.file_size or 0) > MAX_SETUP_BYTES:
        raise Denied("denied-setup-large-file", limit=MAX_SETUP_BYTES // 1000)
    try:
        fetched = await request.runtime.bot.download(document.file_id)
    except (TelegramAPIError, ClientError, TimeoutError):
        # Its text would hold the token.
        raise Denied("denied-setup-not-fetched") from None
    return fetched.read() if fetched else b""


def _read(request: Request, pack: SetupPack[Any], data: bytes) -> Setup:
    try:
        return read_setup_file(pack, data, request.words.language)
    except BrokenFile as error:
        # It quotes the file.
        raise Denied("denied-setup-broken-file", cause=quotation(error.describe(request.words))) from error

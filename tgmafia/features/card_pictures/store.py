"""Uploads each picture once, and sends it by its file id from then on."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable

from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BufferedInputFile, Message

from tgmafia.features.card_pictures import queries
from tgmafia.storage import Database, Transaction
from tgmafia.telegram.client import says

Draw = Callable[[], Awaitable[bytes]]
Send = Callable[[str | BufferedInputFile], Awaitable[Message]]


class PictureStore:
    def __init__(self, db: Database, file_name: str) -> None:
        self._db, self._file_name = db, file_name
        self._file_ids: dict[str, str] = {}
        self._uploading: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def load(self) -> None:
        self._file_ids = await queries.file_ids(self._db)

    def has(self, key: str) -> bool:
        return key in self._file_ids

    async def send(self, transaction: Transaction, key: str, draw: Draw, send: Send) -> Message:
        if known := self._file_ids.get(key):
            try:
                return await send(known)
            except TelegramBadRequest as error:
                if not says(error, "file", "media_empty"):
                    raise
        # Several chats may need a new picture at once. The first uploads it, and the others get its id.
        async with self._uploading[key]:
            if self._file_ids.get(key) == known:
                sent = await send(BufferedInputFile(await draw(), self._file_name))
                if sent.photo:
                    self._file_ids[key] = sent.photo[-1].file_id
                    queries.save_file_id(transaction, key, sent.photo[-1].file_id)
                return sent
        return await send(self._file_ids[key])

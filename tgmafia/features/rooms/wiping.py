"""Deletes a stretch of a room's messages, of which the oldest may be past deleting."""

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest

_DELETED_AT_ONCE = 100
# One message may stay for a reason of its own. Several mean that the two days are reached, and the rest are older.
_REFUSED_AT_MOST = 3


async def wipe(bot: Bot, chat_id: int, ids: range) -> None:
    """Newest first. One message that cannot go fails its whole call, so a refused batch is tried in halves."""
    batches = [ids[start : start + _DELETED_AT_ONCE] for start in range(0, len(ids), _DELETED_AT_ONCE)]
    refused = 0
    while batches and refused < _REFUSED_AT_MOST:
        batch = batches.pop()
        try:
            await bot.delete_messages(chat_id, list(batch))
        except TelegramBadRequest:
            if half := len(batch) // 2:
                batches += [batch[:half], batch[half:]]
            else:
                refused += 1

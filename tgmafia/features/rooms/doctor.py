"""The pool's part of `tgmafia doctor`."""

from aiogram import Bot

from tgmafia.features.rooms import queries
from tgmafia.features.rooms.survey import survey
from tgmafia.storage import Database
from tgmafia.texts import Words, plain


async def pool_problems(bot: Bot, db: Database) -> list[str]:
    """One line for each thing to fix. Nothing is changed, and nothing is said of any game."""
    return [
        f"Room “{room.title}” ({room.chat_id}): {plain(problem)}"
        for room in (await queries.all_rooms(db)).values()
        if not room.retired
        for problem in (await survey(bot, room.chat_id)).problems(Words("en"), room.inside)
    ]

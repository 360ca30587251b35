"""Achievements, which a finished game grants, and the titles that some of them give."""

from aiogram import Router
from aiogram.filters import Command

from tgmafia.features.achievements import granting, handlers, queries, recording
from tgmafia.features.achievements.buttons import AchievementsTap, TitleTap, buttons_for
from tgmafia.features.achievements.earned import Collection, collection_of, news, titles_at
from tgmafia.storage import Transaction
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Menu, Runtime, Section

__all__ = ["Collection", "buttons_for", "collection_of", "feature", "news", "titles_at"]


def feature(_: Runtime) -> Feature:
    router = Router(name="achievements")
    router.message(Command("achievements", ignore_case=True))(handlers.show_achievements)
    router.callback_query(AchievementsTap.filter())(handlers.turn_page)
    router.callback_query(TitleTap.filter())(handlers.choose_title)
    return Feature(
        [router],
        {"achievements": Menu.PRIVATE | Menu.GROUP},
        section=Section.CLUB,
        observers=[recording.note_phases, granting.grant],
        forget=_forget,
    )


async def _forget(transaction: Transaction, user: int) -> None:
    queries.erase(transaction, user)

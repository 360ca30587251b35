"""Records and ratings: /stats and /top."""

from aiogram import Router
from aiogram.filters import Command

from tgmafia.features.stats import own_record, queries, results, top
from tgmafia.features.stats.careers import Career, career_of
from tgmafia.features.stats.own_record import show_stats
from tgmafia.features.stats.queries import rating_changes
from tgmafia.features.stats.top import named_page, show_top
from tgmafia.features.stats.top_pages import CATEGORIES, TopTap
from tgmafia.storage import Transaction
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Menu, Runtime, Section

__all__ = ["CATEGORIES", "Career", "career_of", "feature", "named_page", "rating_changes", "show_stats", "show_top"]


def feature(_: Runtime) -> Feature:
    router = Router(name="stats")
    router.message(Command("stats", ignore_case=True))(show_stats)
    router.message(Command("top", ignore_case=True))(top.top_command)
    router.callback_query(own_record.StatsTap.filter())(own_record.stats_tap)
    router.callback_query(TopTap.filter())(top.top_tap)
    commands = dict.fromkeys(("stats", "top"), Menu.PRIVATE | Menu.GROUP)
    return Feature([router], commands, observers=[results.record_result], forget=_forget, section=Section.CLUB)


async def _forget(transaction: Transaction, user: int) -> None:
    queries.erase(transaction, user)

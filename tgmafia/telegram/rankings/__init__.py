"""Statistics and rankings, and erasing a user."""

from aiogram import Router
from aiogram.filters import Command

from tgmafia.hosting import forgetting, scoring
from tgmafia.storage import Work, regulars, standings
from tgmafia.telegram.rankings import forget, stats, top
from tgmafia.telegram.services import Feature, Menu, Services


def feature(_: Services) -> Feature:
    router = Router(name="rankings")
    router.message(Command("stats", ignore_case=True))(stats.show_stats)
    router.message(Command("top", ignore_case=True))(top.top_command)
    router.message(Command("forget", ignore_case=True))(forget.offer_to_forget)
    router.callback_query(stats.StatsTap.filter())(stats.stats_tap)
    router.callback_query(top.TopTap.filter())(top.top_tap)
    router.callback_query(forget.ForgetTap.filter())(forget.Eraser().answer)
    commands = {"stats": Menu.PRIVATE | Menu.GROUP, "top": Menu.PRIVATE | Menu.GROUP, "forget": Menu.PRIVATE}
    return Feature([router], commands, observers=[scoring.keep_score, forgetting.note_appearances], forget=_forget)


async def _forget(work: Work, user: int) -> None:
    standings.erase(work, user)
    regulars.erase(work, user)

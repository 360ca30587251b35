"""Points for the week, the month and the season; /season and its champions."""

from functools import partial

from aiogram import Router
from aiogram.filters import Command

from tgmafia.features.seasons import queries
from tgmafia.features.seasons.handlers import SeasonHandlers, SeasonTap
from tgmafia.features.seasons.periods import RANKED, Period
from tgmafia.features.seasons.rules import MEDALS
from tgmafia.features.seasons.scoring import score_game
from tgmafia.features.seasons.turning import Seasons
from tgmafia.features.seasons.wording import ranking, standing
from tgmafia.storage import Transaction
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Menu, Runtime, Section

__all__ = ["MEDALS", "RANKED", "Period", "feature", "ranking", "standing"]


def feature(runtime: Runtime) -> Feature:
    seasons, router = Seasons(runtime), Router(name="seasons")
    handlers = SeasonHandlers(seasons)
    router.message(Command("season", ignore_case=True))(handlers.command)
    router.callback_query(SeasonTap.filter())(handlers.tap)
    return Feature(
        [router],
        {"season": Menu.PRIVATE | Menu.GROUP},
        section=Section.CLUB,
        observers=[partial(score_game, seasons)],
        forget=_forget,
        background=seasons.keep_turning,
        is_idle=seasons.is_idle,
    )


async def _forget(transaction: Transaction, user: int) -> None:
    queries.erase(transaction, user)

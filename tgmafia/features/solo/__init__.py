"""/solo: a game against computer players, all in the private chat. See docs/solo.md."""

from functools import partial

from aiogram import F, Router
from aiogram.filters import Command

from tgmafia.features.solo import following, menu, playing, queries, starting, typed_lines, views
from tgmafia.features.solo.buttons import MenuTap, OnwardTap, StartTap, play_button
from tgmafia.features.solo.items import SoloIntro, SoloNews, SoloPanel
from tgmafia.features.solo.limits import Admission, ProcessorShare
from tgmafia.features.solo.record import record_of, record_result
from tgmafia.storage import Transaction
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Menu, Runtime

__all__ = ["feature", "play_button", "record_of"]


def feature(runtime: Runtime) -> Feature:
    router, share = Router(name="solo"), ProcessorShare()
    router.message(Command("solo", ignore_case=True))(starting.solo_command)
    router.message(F.chat.type == "private", F.text == f"/start {starting.LINK}")(starting.solo_link)
    router.message(typed_lines.table_for_line)(typed_lines.explain)
    router.callback_query(StartTap.filter())(starting.start_tap)
    router.callback_query(MenuTap.filter())(menu.menu_tap)
    router.callback_query(OnwardTap.filter())(partial(playing.onward_tap, share))
    return Feature(
        [router],
        {"solo": Menu.PRIVATE},
        leading=("solo",),
        views={SoloIntro: views.intro_view, SoloNews: views.news_view, SoloPanel: views.panel_view},
        observers=[Admission(runtime).observe, partial(following.follow, share), record_result],
        buttons={"result": views.result_buttons},
        gate=typed_lines.hear,
        forget=_forget,
    )


async def _forget(transaction: Transaction, user: int) -> None:
    queries.erase(transaction, user)

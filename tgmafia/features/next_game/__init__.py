"""/next: a private call to a group's next lobby, or to every one."""

from functools import partial

from aiogram import F, Router
from aiogram.filters import Command

from tgmafia.features.next_game import handlers, notices, views
from tgmafia.features.next_game.buttons import CallTap, CancelNextTap
from tgmafia.hosting.lobby import calls
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.links import start_link_filter
from tgmafia.telegram.runtime import Menu, Runtime, Section


def feature(runtime: Runtime) -> Feature:
    router = Router(name="next_game")
    router.message(Command("next", ignore_case=True))(handlers.next_command)
    router.message(F.chat.type == "private", start_link_filter(handlers.NEXT_LINK))(handlers.ask_by_link)
    router.callback_query(CancelNextTap.filter())(handlers.cancel_notice)
    router.callback_query(CallTap.filter())(handlers.call_tap)
    return Feature(
        [router],
        {"next": Menu.GROUP},
        views={notices.NextGameMessage: views.next_game_view, notices.StandingCallMessage: views.standing_call_view},
        observers=[
            partial(notices.notify_the_waiting, runtime.tables),
            partial(calls.keep_true, notices.NextGameMessage()),
            partial(calls.keep_true, notices.StandingCallMessage()),
        ],
        gate=handlers.stop_for_leavers,
        forget=handlers.forget,
        section=Section.CLUB,
        leading=("next",),
    )

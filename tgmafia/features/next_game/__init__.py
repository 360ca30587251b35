"""/next: one private notice of a group's next lobby."""

from aiogram import F, Router
from aiogram.filters import Command

from tgmafia.features.next_game import handlers, notices, views
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.links import start_link_filter
from tgmafia.telegram.runtime import Menu, Runtime, Section


def feature(_: Runtime) -> Feature:
    router = Router(name="next_game")
    router.message(Command("next", ignore_case=True))(handlers.ask_for_notice)
    router.message(F.chat.type == "private", start_link_filter(handlers.NEXT_LINK))(handlers.ask_by_link)
    router.callback_query(handlers.CancelNextTap.filter())(handlers.cancel_notice)
    return Feature(
        [router],
        {"next": Menu.GROUP},
        views={notices.NextGameMessage: views.next_game_view},
        observers=[notices.notify_the_waiting],
        forget=handlers.forget,
        section=Section.CLUB,
        leading=("next",),
    )

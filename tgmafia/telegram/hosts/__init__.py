"""The host's panel, the game master's desk, substitutes, and the notice of the next game."""

import re

from aiogram import F, Router
from aiogram.filters import Command, CommandStart

from tgmafia.hosting.posts import VacancyPost
from tgmafia.telegram.hosts import desk, master, next_game, panel, substitutes, tools
from tgmafia.telegram.services import Feature, Menu, Services
from tgmafia.telegram.views.notices import vacancy_view


def feature(_: Services) -> Feature:
    router = Router(name="hosts")
    router.message(Command("host", ignore_case=True))(tools.open_panel)
    router.message(Command("substitute", ignore_case=True))(substitutes.offer_own_seat)
    router.message(Command("next", ignore_case=True))(next_game.ask_for_notice)
    in_private = F.chat.type == "private"
    router.message(in_private, _link(substitutes.SUBSTITUTE_LINK))(substitutes.step_in)
    router.message(in_private, _link(next_game.NEXT_LINK))(next_game.ask_by_link)
    router.message(in_private, CommandStart(magic=F.args.startswith(desk.DESK_LINK)))(master.open_desk_by_link)
    router.callback_query(panel.HostTap.filter())(tools.host_tap)
    router.callback_query(desk.DeskTap.filter())(master.desk_tap)
    router.callback_query(substitutes.KeepSeatTap.filter())(substitutes.keep_seat)
    router.callback_query(next_game.CancelNextTap.filter())(next_game.cancel_notice)
    return Feature(
        [router],
        {"host": Menu.GROUP | Menu.PRIVATE, "substitute": Menu.GROUP | Menu.PRIVATE, "next": Menu.GROUP},
        views={
            VacancyPost: vacancy_view,
            desk.DeskPost: desk.desk_view,
            desk.MasterPost: desk.master_view,
            desk.PreviewPost: desk.preview_view,
            next_game.NextGamePost: next_game.next_game_view,
            panel.HostPanelPost: panel.host_panel_view,
        },
        observers=[master.follow_game, next_game.call_the_waiting, substitutes.close_offers],
        forget=next_game.forget,
    )


def _link(payload: re.Pattern[str]) -> CommandStart:
    """A start link, whose match the handler gets as `link`."""
    return CommandStart(magic=F.args.regexp(payload).as_("link"))

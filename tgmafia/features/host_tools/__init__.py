"""The host's panel, and the game master's desk."""

from aiogram import F, Router
from aiogram.filters import Command, CommandStart

from tgmafia.features.host_tools import desk_handlers, desk_views, panel_handlers, panel_views, preview
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Menu, Runtime


def feature(_: Runtime) -> Feature:
    router, desk_link = Router(name="host_tools"), CommandStart(magic=F.args.startswith(desk_views.DESK_LINK))
    router.message(Command("host", ignore_case=True))(panel_handlers.open_panel)
    router.message(F.chat.type == "private", desk_link)(desk_handlers.open_desk_by_link)
    router.callback_query(panel_views.HostTap.filter())(panel_handlers.host_tap)
    router.callback_query(desk_views.DeskTap.filter())(desk_handlers.desk_tap)
    return Feature(
        [router],
        {"host": Menu.GROUP | Menu.PRIVATE},
        views={
            desk_views.DeskMessage: desk_views.desk_view,
            desk_views.MasterMessage: desk_views.master_view,
            preview.PreviewMessage: preview.preview_view,
            panel_views.HostPanelMessage: panel_views.host_panel_view,
        },
        observers=[desk_handlers.follow_game],
        leading=("host",),
    )

"""The admins' tools, and the limit on flooding."""

from functools import partial

from aiogram import Router
from aiogram.filters import Command

from tgmafia.hosting.flooding import FloodGuard
from tgmafia.hosting.moderation import Moderation
from tgmafia.storage import Work, sanctions
from tgmafia.telegram.moderation import doorman, history, measures, panel
from tgmafia.telegram.moderation.taps import LogTap, PlayerTap, UndoTap
from tgmafia.telegram.services import Feature, Menu, Services


def feature(services: Services) -> Feature:
    venue, moderation = services.venue, Moderation(services.tables)
    guard, arrivals = (FloodGuard(venue.clock, venue.settings.time_scale) for _ in range(2))
    router = Router(name="moderation")
    router.message(Command("mod", ignore_case=True))(panel.open_panel)
    router.message(Command("modlog", ignore_case=True))(history.show_log)
    router.message(Command(*measures.COMMANDS, ignore_case=True))(partial(measures.by_reply, moderation))
    router.callback_query(PlayerTap.filter())(partial(panel.panel_tap, moderation))
    router.callback_query(UndoTap.filter())(partial(measures.undo, moderation))
    router.callback_query(LogTap.filter())(history.turn_page)

    async def forget(work: Work, user: int) -> None:
        sanctions.erase_user(work, user, venue.clock.now())

    return Feature(
        [router],
        dict.fromkeys(("mod", "modlog", *measures.COMMANDS), Menu.ADMINS),
        observers=[moderation.ignored.keep_out],
        shuns=partial(doorman.shuns, guard, arrivals),
        gate=partial(doorman.admit, guard, moderation.ignored),
        forget=forget,
        prepare=moderation.ignored.load,
    )

"""The admins' tools, and the limit on flooding."""

from functools import partial

from aiogram import Router
from aiogram.filters import Command

from tgmafia.features.moderation import gate, handlers, log, panel, queries
from tgmafia.features.moderation.buttons import LogTap, PlayerTap, UndoTap
from tgmafia.features.moderation.flooding import FloodGuard
from tgmafia.features.moderation.queries import ignored_in
from tgmafia.features.moderation.sanctions import Moderation
from tgmafia.storage import Transaction
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Menu, Runtime, Section

__all__ = ["feature", "ignored_in"]


def feature(runtime: Runtime) -> Feature:
    moderation = Moderation(runtime.tables)
    guard, arrivals = (FloodGuard(runtime.clock, runtime.settings.time_scale) for _ in range(2))
    router = Router(name="moderation")
    router.message(Command("mod", ignore_case=True))(panel.open_panel)
    router.message(Command("modlog", ignore_case=True))(log.show_log)
    router.message(Command(*handlers.COMMANDS, ignore_case=True))(partial(handlers.by_reply, moderation))
    router.callback_query(PlayerTap.filter())(partial(panel.panel_tap, moderation))
    router.callback_query(UndoTap.filter())(partial(handlers.undo, moderation))
    router.callback_query(LogTap.filter())(log.turn_page)

    async def forget(transaction: Transaction, user: int) -> None:
        queries.erase_user(transaction, user, runtime.clock.now())

    return Feature(
        [router],
        dict.fromkeys(("mod", "modlog", *handlers.COMMANDS), Menu.ADMINS),
        observers=[moderation.ignored.keep_out],
        triage=partial(gate.drop_floods, guard, arrivals),
        gate=partial(gate.admit, guard, moderation.ignored),
        forget=forget,
        prepare=moderation.ignored.load,
        section=Section.MODERATION,
        leading=("mod",),
    )

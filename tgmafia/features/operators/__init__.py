"""For those who run the bot: /status and /id here, and beside it the metrics and the checks of `tgmafia doctor`."""

from aiogram import Router
from aiogram.filters import Command

from tgmafia.features.operators.ids import show_ids
from tgmafia.features.operators.status import StatusTap, is_operator_in_private, show_status, status_tap
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Menu, Runtime, Section

__all__ = ["feature"]


def feature(_: Runtime) -> Feature:
    router = Router(name="operators")
    # It is in no menu, and to anyone else it is an unknown command.
    router.message(Command("status", ignore_case=True), is_operator_in_private)(show_status)
    router.callback_query(StatusTap.filter())(status_tap)
    router.message(Command("id", ignore_case=True))(show_ids)
    return Feature([router], {"id": Menu.PRIVATE | Menu.GROUP}, section=Section.SETTINGS)

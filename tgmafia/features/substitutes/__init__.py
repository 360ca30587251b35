"""A player offers his seat, and a member of the group steps in."""

from aiogram import F, Router
from aiogram.filters import Command

from tgmafia.features.substitutes import handlers, offers, views
from tgmafia.features.substitutes.offers import offer, on_offer, withdraw_offer
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.links import start_link_filter
from tgmafia.telegram.runtime import Menu, Runtime

__all__ = ["feature", "offer", "on_offer", "withdraw_offer"]


def feature(_: Runtime) -> Feature:
    router = Router(name="substitutes")
    router.message(Command("substitute", ignore_case=True))(handlers.offer_own_seat)
    router.message(F.chat.type == "private", start_link_filter(handlers.SUBSTITUTE_LINK))(handlers.step_in)
    router.callback_query(handlers.KeepSeatTap.filter())(handlers.keep_seat)
    commands = {"substitute": Menu.GROUP | Menu.PRIVATE}
    return Feature([router], commands, {offers.VacancyMessage: views.vacancy_view}, observers=[offers.close_offers])

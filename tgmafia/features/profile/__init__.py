"""/profile: a player's record, season and achievements at a glance, with a picture."""

from aiogram import Router
from aiogram.filters import Command

from tgmafia.features.profile import handlers
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Menu, Runtime, Section


def feature(_: Runtime) -> Feature:
    router = Router(name="profile")
    router.message(Command("profile", "me", ignore_case=True))(handlers.show_profile)
    router.callback_query(handlers.ProfileTap.filter())(handlers.choose_group)
    return Feature(
        [router],
        {"profile": Menu.PRIVATE | Menu.GROUP},
        section=Section.CLUB,
        jobs={handlers.SendProfileJob: handlers.send_picture},
    )

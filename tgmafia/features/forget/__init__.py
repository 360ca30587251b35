"""/forget: erases what the bot stores about a user."""

from aiogram import Router
from aiogram.filters import Command

from tgmafia.features.forget import erasure, handlers
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Menu, Runtime, Section


def feature(_: Runtime) -> Feature:
    router = Router(name="forget")
    router.message(Command("forget", ignore_case=True))(handlers.offer_to_forget)
    router.callback_query(handlers.ForgetTap.filter())(handlers.Forgetting().answer)
    return Feature([router], {"forget": Menu.PRIVATE}, observers=[erasure.note_appearances], section=Section.SETTINGS)

"""Whatever no other router took."""

from aiogram import F, Router

from tgmafia.features.fallback.handlers import answer_edit, expire, reply_not_understood
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Runtime


def feature(_: Runtime) -> Feature:
    router = Router(name="fallback")
    router.message(F.chat.type == "private")(reply_not_understood)
    router.edited_message(F.text | F.caption)(answer_edit)
    router.callback_query()(expire)
    return Feature([router])

"""Whatever no other router took."""

from aiogram import F, Router

from tgmafia.hosting.denied import Denied
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.request import Request
from tgmafia.telegram.runtime import Runtime


def feature(_: Runtime) -> Feature:
    router = Router(name="fallback")
    router.message(F.chat.type == "private")(reply_not_understood)
    router.callback_query()(expire)
    return Feature([router])


async def reply_not_understood(_: object, request: Request) -> None:
    request.reply(request.words("not-understood"), merge_key="not-understood")


async def expire(_: object) -> None:
    raise Denied("denied-expired")

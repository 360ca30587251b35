"""Whatever no other router took."""

from aiogram import F, Router

from tgmafia.hosting.denied import Denied
from tgmafia.telegram.services import Feature, Services
from tgmafia.telegram.visit import Visit


def feature(_: Services) -> Feature:
    router = Router(name="fallback")
    router.message(F.chat.type == "private")(shrug)
    router.callback_query()(expire)
    return Feature([router])


async def shrug(_: object, visit: Visit) -> None:
    visit.reply(visit.words("not-understood"), slot="not-understood")


async def expire(_: object) -> None:
    raise Denied("denied-expired")

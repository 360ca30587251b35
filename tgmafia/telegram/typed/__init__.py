"""Lines that start with `!`. What they mean is for the packs to say."""

from aiogram import F, Router

from tgmafia.hosting import spelled
from tgmafia.telegram.services import Feature, RawUpdate, Services
from tgmafia.telegram.typed import lines, orders, strays


def feature(services: Services) -> Feature:
    def listens(raw: RawUpdate) -> bool:
        text = raw["message"].get("text", "")
        packs = services.venue.packs.values()
        return text.lstrip().startswith(spelled.MARK) and any(spelled.recognise(pack, text) for pack in packs)

    router = Router(name="typed")
    router.message.filter(F.text.lstrip().startswith(spelled.MARK))
    router.message(F.chat.type == "private")(lines.private_line)
    router.message()(lines.group_line)
    router.callback_query(orders.AnswerTap.filter())(orders.answer_tap)
    return Feature([router], views={strays.StrayOrderPost: strays.delete_stray}, listens=listens)

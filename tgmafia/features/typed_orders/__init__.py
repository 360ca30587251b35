"""Lines that start with `!`. What they mean is for the packs to say."""

from aiogram import F, Router

from tgmafia.features.typed_orders import handlers, leaked_orders, orders, parsing
from tgmafia.features.typed_orders.parsing import recognise
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.intake.raw import group_message
from tgmafia.telegram.runtime import RawUpdate, Runtime

__all__ = ["feature", "recognise"]


def feature(runtime: Runtime) -> Feature:
    def keep_orders(raw: RawUpdate) -> bool | None:
        text = (group_message(raw) or {}).get("text", "")
        is_marked = text.lstrip().startswith(parsing.MARK)
        return (is_marked and any(recognise(pack, text) for pack in runtime.packs.values())) or None

    router = Router(name="typed_orders")
    for messages in (router.message, router.edited_message):
        messages.filter(F.text.lstrip().startswith(parsing.MARK))
        messages(F.chat.type == "private")(handlers.private_line)
        messages()(handlers.group_line)
    router.callback_query(orders.AnswerTap.filter())(orders.answer_tap)
    return Feature([router], jobs={leaked_orders.DeleteOrderJob: leaked_orders.delete_leaked_order}, triage=keep_orders)

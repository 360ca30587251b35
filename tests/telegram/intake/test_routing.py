"""Our own routing and encoding must choose and send what aiogram's would."""

from urllib.parse import parse_qsl

import pytest
from aiogram import F, Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.filters.callback_data import CallbackData
from aiogram.types import Update

from tgmafia.telegram.intake.routing import Routes
from tgmafia.telegram.session import form_body


class NumberTap(CallbackData, prefix="n"):
    number: int


@pytest.mark.parametrize(
    ("data", "expected"),
    [("n:1", ["first", 1]), ("n:0", ["first", 0, "last"]), ("n:x", ["first", "last"]), ("x:1", ["shared"])],
)
async def test_a_tap_meets_its_handlers_in_the_order_of_their_routers(data, expected):
    met = []

    async def first(_):
        met.append("first")
        raise SkipHandler

    async def by_prefix(_, callback_data):
        met.append(callback_data.number)
        if not callback_data.number:
            raise SkipHandler

    async def named(_, name):
        met.append(name)

    outer, inner, other = Router(), Router(), Router()
    outer.callback_query.filter(F.data.startswith("x"))
    outer.include_router(inner).callback_query(lambda _: {"name": "shared"})(named)
    other.callback_query(F.data.startswith("n"))(first)
    other.callback_query(NumberTap.filter())(by_prefix)
    other.callback_query()(named)
    user = {"id": 1, "is_bot": False, "first_name": "Ann"}
    update = Update(update_id=1, callback_query={"id": "1", "from": user, "chat_instance": "", "data": data})
    await Routes([outer, other]).handle(update, name="last")
    assert met == expected


def test_any_text_survives_the_form():
    fields = {"text": "".join(map(chr, range(1, 256))) + "%41 a+b&c=d;Ёж🦔", "next": "1"}
    assert dict(parse_qsl(form_body(fields).decode())) == fields

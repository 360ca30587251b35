"""/forget and its two buttons."""

import asyncio

from aiogram.filters.callback_data import CallbackData

from tgmafia.features.forget import erasure
from tgmafia.hosting.denied import Denied
from tgmafia.storage import regulars
from tgmafia.telegram.keyboards import button
from tgmafia.telegram.request import Request


class ForgetTap(CallbackData, prefix="forget"):
    is_sure: bool


async def offer_to_forget(_: object, request: Request) -> None:
    _check(request)
    words = request.words
    answers = [
        button(words.plain("button-forget-no"), ForgetTap(is_sure=False)),
        button(words.plain("button-forget-yes"), ForgetTap(is_sure=True), "danger"),
    ]
    request.reply(words("forget-ask"), [answers])


class Forgetting:
    def __init__(self) -> None:
        # Two erasures may rewrite the same game, and the later must not bring back what the earlier took out.
        self._one_at_a_time = asyncio.Lock()

    async def answer(self, _: object, request: Request, callback_data: ForgetTap) -> None:
        if request.is_private and not callback_data.is_sure:
            request.edit(request.words("forget-kept"))
            return
        async with self._one_at_a_time:
            _check(request)
            for erase in request.runtime.erasers:
                await erase(request.transaction, request.user_id)
            regulars.erase(request.transaction, request.user_id)
            await erasure.remove_from_games(request.runtime.db, request.transaction, request.user_id)
            request.runtime.people.erase(request.transaction, request.user_id)
            request.edit(request.words("forget-done"))
            await request.runtime.db.commit(request.transaction)


def _check(request: Request) -> None:
    if not request.is_private:
        raise Denied("denied-forget-in-private")
    erasure.check_not_playing(request.tables, request.user_id)

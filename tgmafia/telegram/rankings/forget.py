"""/forget: erases what the bot stores about a user."""

import asyncio

from aiogram.filters.callback_data import CallbackData

from tgmafia.hosting import forgetting
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.messages import button
from tgmafia.telegram.visit import Visit


class ForgetTap(CallbackData, prefix="forget"):
    is_sure: bool


async def offer_to_forget(_: object, visit: Visit) -> None:
    _check(visit)
    words = visit.words
    answers = [
        button(words.plain("button-forget-no"), ForgetTap(is_sure=False)),
        button(words.plain("button-forget-yes"), ForgetTap(is_sure=True), "danger"),
    ]
    visit.reply(words("forget-ask"), [answers])


class Eraser:
    def __init__(self) -> None:
        # Two erasures may rewrite the same game, and the later must not bring back what the earlier took out.
        self._one_at_a_time = asyncio.Lock()

    async def answer(self, _: object, visit: Visit, callback_data: ForgetTap) -> None:
        if visit.is_private and not callback_data.is_sure:
            visit.edit(visit.words("forget-kept"))
            return
        async with self._one_at_a_time:
            _check(visit)
            for feature in visit.services.features:
                if feature.forget:
                    await feature.forget(visit.work, visit.user_id)
            await forgetting.strike_out(visit.venue.db, visit.work, visit.user_id)
            visit.venue.people.erase(visit.work, visit.user_id)
            visit.edit(visit.words("forget-done"))
            await visit.venue.db.commit(visit.work)


def _check(visit: Visit) -> None:
    if not visit.is_private:
        raise Denied("denied-forget-in-private")
    forgetting.check_at_leisure(visit.tables, visit.user_id)

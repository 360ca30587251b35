"""/substitute, and the link by which someone steps in."""

import re

from aiogram.filters.callback_data import CallbackData

from tgmafia.engine import Seat
from tgmafia.features.game import require_good_standing
from tgmafia.features.substitutes import offers
from tgmafia.features.substitutes.views import SUBSTITUTE
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Occupant, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.telegram.keyboards import button
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.request import Request
from tgmafia.texts import Words, paragraphs, show_name

SUBSTITUTE_LINK = re.compile(rf"{SUBSTITUTE}(?P<seat>[0-9]{{1,3}})-(?P<game>[\w-]+)$")


class KeepSeatTap(CallbackData, prefix="stay"):
    game: str


async def offer_own_seat(_: object, request: Request) -> None:
    table = _only_game(request) if request.is_private else request.table_here()
    words = Words(request.profile.language or table.language)
    async with request.change(table) as change:
        offers.offer(change, _seat(change, request), Occupant(request.user_id, request.name))
        keep = button(words.plain("substitute-keep"), KeepSeatTap(game=table.id))
        sought = words("substitute-sought", group=show_name(table.title))
        terms = words("substitute-terms") if table.counts else None
        request.send(Outgoing(paragraphs(sought, terms), [[keep]]), to=request.user_id)


async def keep_seat(_: object, request: Request, callback_data: KeepSeatTap) -> None:
    async with request.change(request.table(callback_data.game)) as change:
        offers.withdraw_offer(change, _seat(change, request))
        if request.is_private:
            request.edit(request.words("substitute-kept"))


async def step_in(_: object, request: Request, link: re.Match[str]) -> None:
    table, user = request.tables.get(link["game"]), request.user_id
    if table is None:
        raise Denied("denied-lobby-closed")
    await require_good_standing(request, table.group)
    async with request.change(table) as change:
        offers.step_in(change, int(link["seat"]), user, request.name, request.tables.of_user(user))


def _only_game(request: Request) -> Table:
    own = [table for table in request.tables.holding(request.user_id) if not table.is_solo]
    if len(own) != 1:
        raise Denied("substitute-which" if own else "denied-not-playing")
    return own[0]


def _seat(change: Change, request: Request) -> Seat:
    if seat := change.table.seat_of(request.user_id):
        return seat
    raise Denied("denied-not-seated")

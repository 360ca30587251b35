"""A player offers his seat, and a member of the group steps in."""

import re

from aiogram.filters.callback_data import CallbackData

from tgmafia.engine import Seat
from tgmafia.hosting import seats
from tgmafia.hosting.change import Change
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Table
from tgmafia.telegram.messages import Outgoing, button
from tgmafia.telegram.taps import SUBSTITUTE
from tgmafia.telegram.visit import Visit
from tgmafia.texts import Words, show_name

SUBSTITUTE_LINK = re.compile(rf"{SUBSTITUTE}(?P<seat>[0-9]{{1,3}})-(?P<game>[\w-]+)$")


class KeepSeatTap(CallbackData, prefix="stay"):
    game: str


async def offer_own_seat(_: object, visit: Visit) -> None:
    table = _only_game(visit) if visit.is_private else visit.table_here()
    words = Words(visit.profile.language or table.language)
    async with visit.change(table) as change:
        seats.offer(change, _seat(change, visit))
        keep = button(words.plain("substitute-keep"), KeepSeatTap(game=table.id))
        visit.send(Outgoing(words("substitute-sought", group=show_name(table.title)), [[keep]]), to=visit.user_id)


async def keep_seat(_: object, visit: Visit, callback_data: KeepSeatTap) -> None:
    async with visit.change(visit.table(callback_data.game)) as change:
        seats.withdraw_offer(change, _seat(change, visit))
        if visit.is_private:
            visit.edit(visit.words("substitute-kept"))


async def step_in(_: object, visit: Visit, link: re.Match[str]) -> None:
    table, user = visit.tables.get(link["game"]), visit.user_id
    if table is None:
        raise Denied("denied-lobby-closed")
    if await visit.member(table.group, user) is None:
        raise Denied("denied-not-a-member")
    async with visit.change(table) as change:
        seats.step_in(change, int(link["seat"]), user, visit.name, visit.tables.of_user(user))


async def close_offers(change: Change) -> None:
    if change.ended_game and change.before:
        for seat in change.before.vacancies:
            seats.show_offer_closed(change, seat)


def _only_game(visit: Visit) -> Table:
    own = [table for table in visit.tables.of_user(visit.user_id) if table.holds(visit.user_id)]
    if len(own) != 1:
        raise Denied("substitute-which" if own else "denied-not-playing")
    return own[0]


def _seat(change: Change, visit: Visit) -> Seat:
    if seat := change.table.seat_of(visit.user_id):
        return seat
    raise Denied("denied-not-seated")

"""Asking for the notice, and calling it off."""

import re

from aiogram.filters.callback_data import CallbackData

from tgmafia.features.next_game import queries
from tgmafia.hosting.denied import Denied
from tgmafia.storage import Transaction
from tgmafia.telegram.keyboards import Button, button
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.request import Request
from tgmafia.texts import Words, lines

NEXT_LINK = re.compile(r"next(?P<group>-[0-9]{1,18})$")


class CancelNextTap(CallbackData, prefix="next"):
    group: int


async def ask_for_notice(_: object, request: Request) -> None:
    user = request.user_id
    if request.is_private:
        # A player who is out may be unable to write in the group until its game ends.
        groups = {table.group for table in request.tables.of_user(user)}
        if len(groups) != 1:
            raise Denied("next-which")
        await _promise_member(request, groups.pop())
    elif request.profile.reachable:
        _promise(request, request.group, user)
    else:
        link = Button(request.words.plain("next-start"), url=request.runtime.start_link(f"next{request.group}"))
        request.reply(request.words("next-unreachable"), [[link]], merge_key=f"next:{request.topic}")


async def ask_by_link(_: object, request: Request, link: re.Match[str]) -> None:
    await _promise_member(request, request.runtime.groups.id_of(int(link["group"])))


async def _promise_member(request: Request, group: int) -> None:
    if await request.member(group, request.user_id) is None:
        raise Denied("denied-not-a-member")
    _promise(request, group, request.user_id)


def _promise(request: Request, group: int, user: int) -> None:
    queries.add(request.transaction, group, user)
    words = Words(request.profile.language or request.words.language)
    is_open = any(table.in_lobby for table in request.tables.in_group(group))
    text = lines(words("next-promised"), words("next-open-now") if is_open else None)
    request.send(Outgoing(text, [[button(words.plain("next-cancel"), CancelNextTap(group=group))]]), to=user)


async def cancel_notice(_: object, request: Request, callback_data: CancelNextTap) -> None:
    if not request.is_private or callback_data.group.bit_length() > 63:
        raise Denied("denied-foreign")
    queries.remove(request.transaction, callback_data.group, request.user_id)
    request.edit(request.words("next-cancelled"))


async def forget(transaction: Transaction, user: int) -> None:
    queries.erase_user(transaction, user)

"""Asking to be called, saying when, and calling it off."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from aiogram.filters import CommandObject

from tgmafia.features.next_game import queries, views
from tgmafia.features.next_game.buttons import CallAct, CallTap, CancelNextTap
from tgmafia.features.next_game.queries import StandingCall
from tgmafia.hosting.denied import Denied
from tgmafia.storage import Transaction
from tgmafia.telegram.keyboards import Button, button
from tgmafia.telegram.members import who_left
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.request import Request
from tgmafia.texts import Words, clean_title, is_said, lines

NEXT_LINK = re.compile(r"next(?P<group>-[0-9]{1,18})$")


async def next_command(_: object, request: Request, command: CommandObject) -> None:
    wish = next(iter((command.args or "").split()), "")
    stays_on = is_said(wish, "next-words-on")
    if is_said(wish, "next-words-off"):
        await _stop_by_command(request)
    elif request.is_private:
        await _ask_in_private(request, stays_on=stays_on)
    elif request.user_id and request.profile.reachable:
        await _promise(request, request.group, stays_on=stays_on)
    else:
        link = Button(request.words.plain("next-start"), url=request.runtime.start_link(f"next{request.group}"))
        request.reply(request.words("next-unreachable"), [[link]], merge_key=f"next:{request.topic}")


async def ask_by_link(_: object, request: Request, link: re.Match[str]) -> None:
    group = request.runtime.groups.id_of(int(link["group"]))
    await _require_member(request, group)
    await _promise(request, group, stays_on=False)


async def _ask_in_private(request: Request, *, stays_on: bool) -> None:
    # A player who is out may be unable to write in the group until its game ends.
    groups = {table.group for table in request.tables.of_user(request.user_id) if not table.is_solo}
    if len(groups) == 1:
        await _require_member(request, group := groups.pop())
        await _promise(request, group, stays_on=stays_on)
        return
    calls = [call for call in (await queries.standing_of(request.runtime.db, request.user_id)).values() if call.is_on]
    if not calls:
        raise Denied("next-which")
    for call in calls:
        request.reply(*views.menu(request.words, call, await _local_time(request, call.group)))


async def _promise(request: Request, group: int, *, stays_on: bool) -> None:
    user, words = request.user_id, Words(request.profile.language or request.words.language)
    call = await _standing_call(request, group)
    if stays_on:
        call = await _turn_on(request, group)
    if call and call.is_on:
        text, rows = views.menu(words, call, await _local_time(request, group))
    else:
        queries.add(request.transaction, group, user)
        cancel = button(words.plain("next-cancel"), CancelNextTap(group=group))
        text, rows = words("next-promised"), [[views.call_button(words, "next-stay-on", group, CallAct.ON)], [cancel]]
    is_open = any(table.in_lobby for table in request.tables.in_group(group))
    request.send(Outgoing(lines(text, words("next-open-now") if is_open else None), rows), to=user)


async def _turn_on(request: Request, group: int) -> StandingCall:
    title = request.chat_title
    if request.is_private:
        title = clean_title((await request.runtime.bot.get_chat(request.runtime.groups.chat_of(group))).title)
    known = await _standing_call(request, group) or StandingCall(group, request.user_id, title)
    call = known._replace(title=title, is_on=True)
    queries.remove(request.transaction, group, call.user)
    queries.save(request.transaction, call)
    return call


async def _stop_by_command(request: Request) -> None:
    if request.is_private:
        queries.stop_everywhere(request.transaction, request.user_id)
    else:
        queries.stop(request.transaction, request.group, request.user_id)
    request.reply(request.words("next-stopped-all" if request.is_private else "next-stopped"))


async def cancel_notice(_: object, request: Request, callback_data: CancelNextTap) -> None:
    if not request.is_private or callback_data.group.bit_length() > 63:
        raise Denied("denied-foreign")
    queries.stop(request.transaction, callback_data.group, request.user_id)
    request.edit(request.words("next-cancelled"))


async def call_tap(_: object, request: Request, callback_data: CallTap) -> None:
    tap, group, words = callback_data, callback_data.group, request.words
    if not request.is_private:
        raise Denied("denied-foreign")
    if tap.act is CallAct.OFF:
        queries.stop(request.transaction, group, request.user_id)
        request.edit(words("next-stopped"), [[views.call_button(words, "next-button-again", group, CallAct.ON)]])
        return
    if tap.act is CallAct.ON:
        await _require_member(request, group)
    call = await (_turn_on if tap.act is CallAct.ON else _standing_call)(request, group)
    if not (call and call.is_on):
        raise Denied("next-not-on")
    local = await _local_time(request, group)
    if tap.act in (CallAct.ASK_CAP, CallAct.ASK_START, CallAct.ASK_END):
        request.edit(*views.question(words, tap, local))
        return
    if tap.act is CallAct.CAP and tap.first in views.CAPS:
        queries.save(request.transaction, call := call._replace(daily_cap=tap.first))
    elif tap.act is CallAct.QUIET:
        queries.save(request.transaction, call := call._replace(quiet_from=tap.first, quiet_until=tap.second))
    # A call keeps its Join button, so the menu comes under it.
    (request.reply if tap.is_on_a_call else request.edit)(*views.menu(words, call, local))


async def stop_for_leavers(request: Request) -> bool:
    if user := who_left(request.update):
        queries.stop(request.transaction, request.group, user)
    return True


async def forget(transaction: Transaction, user: int) -> None:
    queries.erase_user(transaction, user)


async def _require_member(request: Request, group: int) -> None:
    if await request.member(group, request.user_id) is None:
        raise Denied("denied-not-a-member")


async def _standing_call(request: Request, group: int) -> StandingCall | None:
    return (await queries.standing_of(request.runtime.db, request.user_id)).get(group)


async def _local_time(request: Request, group: int) -> datetime:
    zone = ZoneInfo((await request.runtime.groups.settings(group)).time_zone)
    return datetime.fromtimestamp(request.runtime.clock.now(), zone)

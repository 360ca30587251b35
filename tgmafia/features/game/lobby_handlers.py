"""Joining a lobby, and what its host can do with it."""

from aiogram.filters import CommandObject
from aiogram.types import ChatMemberRestricted

from tgmafia.engine import whole_number
from tgmafia.features import silence
from tgmafia.features.game.buttons import LobbyAct, LobbyTap
from tgmafia.features.game.durations import duration, parse_duration
from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import clashes, hosts, lobby
from tgmafia.hosting.outbox.items import Notice, Rank
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.hosting.play import dealing, fairness, pauses, phases, seats
from tgmafia.hosting.table import Table
from tgmafia.hosting.timing import pace
from tgmafia.telegram.links import JOIN
from tgmafia.telegram.request import Request


async def join_by_link(_: object, request: Request, command: CommandObject) -> None:
    table = request.tables.get((command.args or "").removeprefix(JOIN))
    if table is None:
        raise Denied("denied-lobby-closed")
    await join(request, table)


async def require_good_standing(request: Request, group: int) -> None:
    """Someone whom the group's moderators have muted could not take part in its talk."""
    member = await request.member(group, request.user_id)
    if member is None:
        raise Denied("denied-not-a-member")
    is_muted = isinstance(member, ChatMemberRestricted) and not member.can_send_messages
    if is_muted and not await silence.has_muted(request.runtime, group, request.user_id):
        raise Denied("denied-barred")


async def join(request: Request, table: Table) -> None:
    await require_good_standing(request, table.group)
    async with request.change(table) as change:
        lobby.join(change, request.user_id, request.name, request.tables.of_user(request.user_id))
        change.post(to_chat(request.user_id), Notice("notice-joined"), rank=Rank.UPDATE)


async def begin(_: object, request: Request) -> None:
    await _begin(request, request.table_here())


async def add_computers(_: object, request: Request, command: CommandObject) -> None:
    table = request.table_here()
    await request.require_host(table)
    count = whole_number((command.args or "1").strip())
    if not count:
        raise Denied("denied-addbot-count")
    async with request.change(table) as change:
        lobby.add_computers(change, count)


async def extend(_: object, request: Request, command: CommandObject) -> None:
    table, words = request.table_here(), request.words
    await request.require_host(table)
    step = pace.extension(table)
    typed, most = command.args or "", step * pauses.MOST_EXTENSIONS
    # "/extend please" names no time, and a refusal could cost the last seconds.
    seconds = parse_duration(typed, step, words.language) if any(map(str.isdigit, typed)) else step
    if seconds is None or seconds > most:
        raise Denied("denied-extend-how", step=duration(words, step), most=duration(words, most))
    async with request.change(table) as change:
        pauses.extend(change, request.name, request.user.id if request.user else fairness.ANONYMOUS, seconds)
        # A running game announces it by itself, though not by how much.
        if typed or table.in_lobby:
            request.reply(words("lobby-extended", time=duration(words, seconds)))


async def leave(_: object, request: Request) -> None:
    if request.is_private:
        own = request.tables.holding(request.user_id)
        if len(own) != 1:
            raise Denied("denied-leave-which" if own else "denied-not-playing")
    table = own[0] if request.is_private else request.table_here()
    async with request.change(table) as change:
        if table.is_solo:
            phases.stop(change)
        else:
            seats.leave(change, request.user_id)
        if request.is_private and table.in_lobby:
            request.reply(request.words("lobby-left"))


async def stop_game(_: object, request: Request) -> None:
    table = request.table_here()
    await request.require_host(table)
    async with request.change(table) as change:
        phases.stop(change, request.name, request.user.id if request.user else None)


async def lobby_tap(_: object, request: Request, callback_data: LobbyTap) -> None:
    table, act, choice = request.table(callback_data.game), callback_data.act, callback_data.choice
    if act is LobbyAct.BEGIN:
        await _begin(request, table)
        return
    if act is not LobbyAct.LEAVE:
        await request.require_host(table)
    async with request.change(table, turn=0) as change:
        if act is LobbyAct.LEAVE:
            lobby.leave(change, request.user_id)
            request.toast(request.words.plain("lobby-left"))
            if request.is_private:
                request.edit(request.words("lobby-left"))
        elif act is LobbyAct.MASTER:
            hosts.toggle_master(change, request.user_id)
        elif act is LobbyAct.PACK and choice in request.runtime.packs:
            lobby.choose_pack(change, choice)
        elif act is LobbyAct.PACE and choice in tuple(Pace):
            lobby.choose_pace(change, Pace(choice))
        else:
            raise Denied("denied-expired")
        clashes.check_all_free(change, request.tables.of_user)


async def _begin(request: Request, table: Table) -> None:
    await request.require_host(table)
    async with request.change(table) as change:
        await dealing.begin(change)

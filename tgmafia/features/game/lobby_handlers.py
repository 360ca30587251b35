"""Opening a game, joining it, and starting it."""

from aiogram.filters import CommandObject

from tgmafia.engine import whole_number
from tgmafia.features.game.buttons import LobbyAct, LobbyTap, RematchTap
from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import clashes, hosts, lobby
from tgmafia.hosting.outbox.items import Notice, Rank
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.hosting.play import dealing, pauses, phases, seats
from tgmafia.hosting.table import Occupant, Table
from tgmafia.telegram.links import JOIN
from tgmafia.telegram.request import Request
from tgmafia.texts import Words
from tgmafia.typed_text import fold


async def new_game(_: object, request: Request, command: CommandObject) -> None:
    await open_game(request, _named_pack(request, command.args) if command.args else None)


async def rematch(_: object, request: Request, callback_data: RematchTap) -> None:
    played = await request.tables.find(callback_data.game)
    if played is None or played.group != request.group:
        raise Denied("denied-expired")
    await open_game(request, played.pack, like=played)


async def open_game(request: Request, pack: str | None, *, like: Table | None = None, seat_host: bool = False) -> Table:
    runtime, group = request.runtime, request.group
    allowed = runtime.settings.allowed_chats
    if allowed and group not in allowed and runtime.groups.chat_of(group) not in allowed:
        raise Denied("denied-not-served", chat=str(runtime.groups.chat_of(group)))
    settings = await runtime.groups.settings(group)
    if not (settings.anyone_opens and request.user):
        await request.require_admin(group)
    table = Table(
        id=runtime.new_game_id(),
        group=group,
        topic=request.topic,
        title=request.chat_title,
        language=settings.language or request.words.language,
        settings=settings,
        pack=next(
            name for name in (pack, settings.pack, runtime.settings.default_pack) if name and name in runtime.packs
        ),
        pace=like.pace if like else settings.pace,
        host=Occupant(request.user.id, request.name) if request.user else None,
        setup=like.setup if like else "",
        cast=like.cast if like else (),
    )
    async with request.tables.create(table, request.transaction) as change:
        lobby.open_lobby(change)
        if seat_host:
            lobby.join(change, request.user_id, request.name, request.tables.of_user(request.user_id))
    return change.table


async def join_by_link(_: object, request: Request, command: CommandObject) -> None:
    table = request.tables.get((command.args or "").removeprefix(JOIN))
    if table is None:
        raise Denied("denied-lobby-closed")
    await join(request, table)


async def join(request: Request, table: Table) -> None:
    if await request.member(table.group, request.user_id) is None:
        raise Denied("denied-not-a-member")
    async with request.change(table) as change:
        lobby.join(change, request.user_id, request.name, request.tables.of_user(request.user_id))
        change.post(to_chat(request.user_id), Notice("notice-joined"), rank=Rank.UPDATE)


async def begin(_: object, request: Request) -> None:
    await _begin(request, request.table_here())


async def begin_by_start(message: object, request: Request) -> None:
    if request.tables.at(request.group, request.topic):
        await begin(message, request)
    else:
        request.reply(request.words("welcome-group"), merge_key="welcome")


async def add_computers(_: object, request: Request, command: CommandObject) -> None:
    table = request.table_here()
    await request.require_host(table)
    count = whole_number((command.args or "1").strip())
    if not count:
        raise Denied("denied-addbot-count")
    async with request.change(table) as change:
        lobby.add_computers(change, count)


async def extend(_: object, request: Request) -> None:
    table = request.table_here()
    await request.require_host(table)
    async with request.change(table) as change:
        pauses.extend(change, request.name)


async def leave(_: object, request: Request) -> None:
    if request.is_private:
        own = [table for table in request.tables.of_user(request.user_id) if table.holds(request.user_id)]
        if len(own) != 1:
            raise Denied("denied-leave-which" if own else "denied-not-playing")
    table = own[0] if request.is_private else request.table_here()
    async with request.change(table) as change:
        seats.leave(change, request.user_id)
        if request.is_private and table.in_lobby:
            request.reply(request.words("lobby-left"))


async def stop_game(_: object, request: Request) -> None:
    table = request.table_here()
    await request.require_host(table)
    async with request.change(table) as change:
        phases.stop(change)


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


def _named_pack(request: Request, typed: str) -> str:
    """By its id, or by its title in the group's language."""
    for name, pack in request.runtime.packs.items():
        if fold(typed) in (fold(name), fold(Words(request.words.language, pack).plain("pack"))):
            return name
    raise Denied("denied-unknown-pack", packs=", ".join(request.runtime.packs))

"""Opening a game, joining it, and starting it."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject, CommandStart

from tgmafia.engine import whole_number
from tgmafia.hosting import conduct, dealing, lobby, phases, seats
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.groups import Pace
from tgmafia.hosting.posts import LobbyPost
from tgmafia.hosting.table import Occupant, Table
from tgmafia.telegram.messages import Outgoing, button
from tgmafia.telegram.services import Feature, Menu, Services
from tgmafia.telegram.taps import JOIN, LobbyAct, LobbyTap, RematchTap
from tgmafia.telegram.views.lobby import lobby_view
from tgmafia.telegram.visit import Visit
from tgmafia.texts import Words, show_name
from tgmafia.typed_text import fold


def feature(_: Services) -> Feature:
    router = Router(name="lobby")
    router.message(Command("newgame", "game", "startgame", ignore_case=True))(new_game)
    router.message(Command("begin", "go", "forcestart", ignore_case=True))(begin)
    router.message(F.chat.type != "private", CommandStart(ignore_case=True, magic=~F.args))(begin_by_start)
    router.message(F.chat.type == "private", CommandStart(magic=F.args.startswith(JOIN)))(join_by_link)
    router.message(Command("addbot", ignore_case=True))(add_computers)
    router.message(Command("extend", ignore_case=True))(extend)
    router.message(Command("leave", ignore_case=True))(leave)
    router.message(Command("stopgame", ignore_case=True))(stop_game)
    router.callback_query(LobbyTap.filter())(lobby_tap)
    router.callback_query(RematchTap.filter())(rematch)
    commands = dict.fromkeys(("newgame", "begin", "addbot", "extend", "leave", "stopgame"), Menu.GROUP)
    return Feature([router], commands, views={LobbyPost: lobby_view})


async def new_game(_: object, visit: Visit, command: CommandObject) -> None:
    await open_game(visit, _named_pack(visit, command.args) if command.args else None)


async def rematch(_: object, visit: Visit, callback_data: RematchTap) -> None:
    played = await visit.tables.find(callback_data.game)
    if played is None or played.group != visit.group:
        raise Denied("denied-expired")
    await open_game(visit, played.pack, like=played)


async def open_game(visit: Visit, pack: str | None, *, like: Table | None = None, seat_host: bool = False) -> Table:
    venue, group = visit.venue, visit.group
    allowed = venue.settings.allowed_chats
    if allowed and group not in allowed and venue.groups.chat_of(group) not in allowed:
        raise Denied("denied-not-served", chat=str(venue.groups.chat_of(group)))
    settings = await venue.groups.settings(group)
    if not (settings.anyone_opens and visit.user):
        await visit.require_admin(group)
    table = Table(
        id=venue.new_game_id(),
        group=group,
        topic=visit.topic,
        title=visit.chat_title,
        language=settings.language or visit.words.language,
        settings=settings,
        pack=next(name for name in (pack, settings.pack, venue.settings.default_pack) if name and name in venue.packs),
        pace=like.pace if like else settings.pace,
        host=Occupant(visit.user.id, visit.name) if visit.user else None,
        setup=like.setup if like else "",
        cast=like.cast if like else (),
    )
    async with visit.tables.create(table, visit.work) as change:
        lobby.open_lobby(change)
        if seat_host:
            lobby.join(change, visit.user_id, visit.name, visit.tables.of_user(visit.user_id))
    return change.table


async def join_by_link(_: object, visit: Visit, command: CommandObject) -> None:
    table = visit.tables.get((command.args or "").removeprefix(JOIN))
    if table is None:
        raise Denied("denied-lobby-closed")
    await join(visit, table)


async def join(visit: Visit, table: Table) -> None:
    if await visit.member(table.group, visit.user_id) is None:
        raise Denied("denied-not-a-member")
    words = Words(visit.profile.language or table.language)
    async with visit.change(table) as change:
        lobby.join(change, visit.user_id, visit.name, visit.tables.of_user(visit.user_id))
        leaving = button(words.plain("button-leave"), LobbyTap(game=table.id, act=LobbyAct.LEAVE))
        visit.send(Outgoing(words("lobby-joined", group=show_name(table.title)), [[leaving]]), to=visit.user_id)


async def begin(_: object, visit: Visit) -> None:
    await _begin(visit, visit.table_here())


async def begin_by_start(message: object, visit: Visit) -> None:
    if visit.tables.at(visit.group, visit.topic):
        await begin(message, visit)
    else:
        visit.reply(visit.words("welcome-group"), slot="welcome")


async def add_computers(_: object, visit: Visit, command: CommandObject) -> None:
    table = visit.table_here()
    await visit.require_host(table)
    count = whole_number((command.args or "1").strip())
    if not count:
        raise Denied("denied-addbot-count")
    async with visit.change(table) as change:
        lobby.add_computers(change, count)


async def extend(_: object, visit: Visit) -> None:
    table = visit.table_here()
    await visit.require_host(table)
    async with visit.change(table) as change:
        conduct.extend(change, visit.name)


async def leave(_: object, visit: Visit) -> None:
    if visit.is_private:
        own = [table for table in visit.tables.of_user(visit.user_id) if table.holds(visit.user_id)]
        if len(own) != 1:
            raise Denied("denied-leave-which" if own else "denied-not-playing")
    table = own[0] if visit.is_private else visit.table_here()
    async with visit.change(table) as change:
        seats.leave(change, visit.user_id)
        if visit.is_private:
            visit.reply(visit.words("lobby-left"))


async def stop_game(_: object, visit: Visit) -> None:
    table = visit.table_here()
    await visit.require_host(table)
    async with visit.change(table) as change:
        phases.stop(change)


async def lobby_tap(_: object, visit: Visit, callback_data: LobbyTap) -> None:
    table, act, choice = visit.table(callback_data.game), callback_data.act, callback_data.choice
    if act is LobbyAct.BEGIN:
        await _begin(visit, table)
        return
    if act is not LobbyAct.LEAVE:
        await visit.require_host(table)
    async with visit.change(table, turn=0) as change:
        if act is LobbyAct.LEAVE:
            lobby.leave(change, visit.user_id)
            visit.toast(visit.words.plain("lobby-left"))
            if visit.is_private:
                visit.edit(visit.words("lobby-left"))
        elif act is LobbyAct.MASTER:
            conduct.toggle_master(change, visit.user_id)
        elif act is LobbyAct.PACK and choice in visit.venue.packs:
            lobby.choose_pack(change, choice)
        elif act is LobbyAct.PACE and choice in tuple(Pace):
            lobby.choose_pace(change, Pace(choice))
        else:
            raise Denied("denied-expired")
        lobby.check_all_free(change, visit.tables.of_user)


async def _begin(visit: Visit, table: Table) -> None:
    await visit.require_host(table)
    async with visit.change(table) as change:
        await dealing.begin(change)


def _named_pack(visit: Visit, typed: str) -> str:
    """By its id, or by its title in the group's language."""
    for name, pack in visit.venue.packs.items():
        if fold(typed) in (fold(name), fold(Words(visit.words.language, pack).plain("pack"))):
            return name
    raise Denied("denied-unknown-pack", packs=", ".join(visit.venue.packs))

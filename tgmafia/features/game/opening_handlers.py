"""Opening a lobby: /newgame and Play again."""

from aiogram.filters import CommandObject

from tgmafia.features import setups
from tgmafia.features.game.buttons import RematchTap
from tgmafia.features.game.finding_handlers import lead_to_game
from tgmafia.features.game.resending import Resender
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import lobby
from tgmafia.hosting.table import Occupant, Table
from tgmafia.players import Level
from tgmafia.telegram.request import Request
from tgmafia.texts import Words
from tgmafia.typed_text import fold


async def new_game(resender: Resender, _: object, request: Request, command: CommandObject) -> None:
    if here := request.tables.at(request.group, request.topic):
        await lead_to_game(resender, request, here)
    elif not command.args:
        await open_game(request, None)
    elif pack := _named_pack(request, command.args):
        await open_game(request, pack)
    elif setup := await setups.playable_setup(request, request.group, command.args):
        await open_game(request, setup.pack, setup=setup)
    else:
        raise Denied("denied-unknown-pack", packs=", ".join(request.runtime.packs))


async def rematch(resender: Resender, _: object, request: Request, callback_data: RematchTap) -> None:
    played = await request.tables.find(callback_data.game)
    if played is None or played.group != request.group:
        raise Denied("denied-expired")
    if here := request.tables.at(request.group, request.topic):
        await lead_to_game(resender, request, here)
        request.toast(request.words.plain("toast-lobby-open"))
        return
    setup = await setups.played_again(request, played)
    await open_game(request, setup.pack if setup else played.pack, setup=setup, like=played)
    if played.setup and not setup:
        request.toast(request.words.plain("toast-setup-gone"), alert=True)


async def open_game(
    request: Request,
    pack: str | None,
    *,
    setup: setups.HouseSetup | None = None,
    like: Table | None = None,
    seat_host: bool = False,
) -> Table:
    """A game `like` another has its pace, its computer players and its game master."""
    runtime, group = request.runtime, request.group
    allowed = runtime.settings.allowed_chats
    if allowed and group not in allowed and runtime.groups.chat_of(group) not in allowed:
        raise Denied("denied-not-served", chat=str(runtime.groups.chat_of(group)))
    settings = await runtime.groups.settings(group)
    if not (settings.anyone_opens and request.user):
        await request.require_admin(group)
    master = await _master_of(request, like) if like else None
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
        host=master or (Occupant(request.user.id, request.name) if request.user else None),
        level=like.level if like else Level.NORMAL,
        has_master=master is not None,
        setup=setup.name if setup else "",
        cast=setup.roles if setup else (),
        own_setup=setup.design if setup else None,
    )
    async with request.tables.create(table, request.transaction) as change:
        # A computer that only stood in for someone was no part of the plan.
        if like and like.practice:
            lobby.add_computers(change, len(like.occupants) - len(like.humans))
        lobby.open_lobby(change)
        if seat_host:
            lobby.join(change, request.user_id, request.name, request.tables.of_user(request.user_id))
    return change.table


async def _master_of(request: Request, played: Table) -> Occupant | None:
    """Unless he has left the group since."""
    if played.master is None:
        return None
    standing = await request.standing(played.group, played.master)
    return played.host if standing.member or standing.is_hidden else None


def _named_pack(request: Request, typed: str) -> str | None:
    """By its id, or by its title in the group's language."""
    for name, pack in request.runtime.packs.items():
        if fold(typed) in (fold(name), fold(Words(request.words.language, pack).plain("pack"))):
            return name
    return None

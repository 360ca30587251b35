"""Opening a lobby: /newgame and Play again."""

from aiogram.filters import CommandObject

from tgmafia.features import setups
from tgmafia.features.game.buttons import RematchTap
from tgmafia.features.game.finding_handlers import lead_to_game
from tgmafia.features.game.resending import Resender
from tgmafia.features.game.rules_by_name import named_rules, with_setup
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import lobby, opening
from tgmafia.hosting.table import Occupant, Table
from tgmafia.telegram.request import Request


async def new_game(resender: Resender, _: object, request: Request, command: CommandObject) -> None:
    if here := request.tables.at(request.group, request.topic):
        await lead_to_game(resender, request, here)
    elif not command.args:
        await open_game(request, None)
    elif rules := await named_rules(request.runtime, request.group, command.args, request.words.language):
        await open_game(request, rules.pack, setup=rules.setup)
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
    await request.require_opener(request.group)
    master = await _master_of(request, like) if like else None
    host = master or (Occupant(request.user.id, request.name) if request.user else None)
    table = with_setup(await opening.new_table(request.runtime, request.place, pack, host), setup)
    if like:
        table.pace, table.level, table.has_master = like.pace, like.level, master is not None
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

"""Saved setups in the lobby."""

from contextlib import suppress

from tgmafia.features.setups import queries
from tgmafia.features.setups.buttons import SetupTap
from tgmafia.features.setups.checks import require_playable, saved_setup
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import clashes, lobby
from tgmafia.telegram.keyboards import Keyboard, button, in_rows
from tgmafia.telegram.request import Request
from tgmafia.telegram.sending.context import RenderContext


async def setup_buttons(context: RenderContext) -> Keyboard:
    table, runtime = context.table, context.runtime
    buttons = []
    for setup in await queries.of_group(runtime.db, table.group):
        if setup.pack in runtime.packs:
            label = context.words.plain("setup-button-pick", name=setup.name, count=len(setup.roles))
            is_chosen = (table.setup, table.pack, table.cast) == (setup.name, setup.pack, setup.roles)
            buttons.append(button(f"✓ {label}" if is_chosen else label, SetupTap(game=table.id, setup=str(setup.id))))
    return in_rows(buttons, 2)


async def pick_setup(_: object, request: Request, callback_data: SetupTap) -> None:
    table = request.table(callback_data.game)
    await request.require_host(table)
    setup = await saved_setup(request, table.group, callback_data.setup)
    # The pack may have changed since it was saved.
    require_playable(request, setup.pack, setup.roles)
    async with request.change(table, turn=0) as change:
        lobby.choose_pack(change, setup.pack, setup=setup.name, cast=setup.roles)
        clashes.check_all_free(change, request.tables.of_user)


async def refresh_lobbies(request: Request, group: int) -> None:
    """This commits the request's transaction, so it comes last."""
    for table in request.tables.in_group(group):
        if table.in_lobby:
            with suppress(Denied):
                async with request.change(table, turn=0) as change:
                    change.show_lobby()

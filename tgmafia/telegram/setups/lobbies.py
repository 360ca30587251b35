"""Saved setups in the lobby."""

from contextlib import suppress

from tgmafia.hosting import lobby
from tgmafia.hosting.denied import Denied
from tgmafia.storage import setups
from tgmafia.telegram.messages import Keyboard, button, in_rows
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.setups.checks import require_playable, saved_setup
from tgmafia.telegram.setups.taps import SetupTap
from tgmafia.telegram.visit import Visit


async def setup_buttons(parcel: Parcel) -> Keyboard:
    table, venue = parcel.table, parcel.services.venue
    buttons = []
    for setup in await setups.of_group(venue.db, table.group):
        if setup.pack in venue.packs:
            label = parcel.words.plain("setup-button-pick", name=setup.name, count=len(setup.roles))
            is_chosen = (table.setup, table.pack, table.cast) == (setup.name, setup.pack, setup.roles)
            buttons.append(button(f"✓ {label}" if is_chosen else label, SetupTap(game=table.id, setup=str(setup.id))))
    return in_rows(buttons, 2)


async def pick_setup(_: object, visit: Visit, callback_data: SetupTap) -> None:
    table = visit.table(callback_data.game)
    await visit.require_host(table)
    setup = await saved_setup(visit, table.group, callback_data.setup)
    # The pack may have changed since it was saved.
    require_playable(visit, setup.pack, setup.roles)
    async with visit.change(table, turn=0) as change:
        lobby.choose_pack(change, setup.pack, setup=setup.name, cast=setup.roles)
        lobby.check_all_free(change, visit.tables.of_user)


async def refresh_lobbies(visit: Visit, group: int) -> None:
    """This commits the visit's work, so it comes last."""
    for table in visit.tables.in_group(group):
        if table.in_lobby:
            with suppress(Denied):
                async with visit.change(table, turn=0) as change:
                    change.show_lobby()

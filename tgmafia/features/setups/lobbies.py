"""Saved and stock setups in the lobby."""

from collections.abc import Iterator
from contextlib import suppress
from math import ceil

from msgspec import field

from tgmafia.engine import SetupPack
from tgmafia.features.setups import queries
from tgmafia.features.setups.buttons import MoreSetupsTap, SetupTap, StockTap
from tgmafia.features.setups.checks import require_playable, saved_setup, stock_setup
from tgmafia.features.setups.queries import HouseSetup
from tgmafia.features.setups.views import players
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import clashes, lobby, reserving
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.table import Attachment, Table
from tgmafia.telegram.keyboards import Button, Keyboard, button, in_rows
from tgmafia.telegram.request import Request
from tgmafia.telegram.sending.context import RenderContext

# More would push Join off a phone's screen.
_A_PAGE = 6


class SetupsPage(Attachment, tag="setups_page"):
    number: int = field(name="number", default=0)
    is_open: bool = field(name="is_open", default=False)
    """Once a setup is chosen, the list is folded until the host asks for it."""


async def setup_buttons(context: RenderContext) -> Keyboard:
    """The stock setups come once their pack is chosen, before the setups of other packs."""
    table, runtime = context.table, context.runtime
    if reserving.is_reserved(table):
        return []
    shown = table.attachment(SetupsPage)
    if table.own_setup and not shown.is_open:
        label = context.words.plain("setup-button-another", name=table.setup)
        return [[button(label, MoreSetupsTap(game=table.id, page=0))]]
    saved = [setup for setup in await queries.of_group(runtime.db, table.group) if setup.pack in runtime.packs]
    stock = list(_stock_buttons(context))
    first = [setup for setup in saved if setup.pack == table.pack or not stock]
    buttons = [
        *(_saved_button(context, setup) for setup in first),
        *stock,
        *(_saved_button(context, setup) for setup in saved if setup not in first),
    ]
    if len(buttons) <= _A_PAGE:
        return in_rows(buttons, 2)
    pages = ceil(len(buttons) / _A_PAGE)
    page = shown.number % pages
    label = context.words.plain("setup-button-more", page=page + 1, pages=pages)
    more = button(label, MoreSetupsTap(game=table.id, page=(page + 1) % pages))
    return [*in_rows(buttons[page * _A_PAGE :][:_A_PAGE], 2), [more]]


def _saved_button(context: RenderContext, setup: HouseSetup) -> Button:
    table = context.table
    label = context.words.plain("setup-button-pick", name=setup.name, count=players(setup))
    is_chosen = (table.setup, table.pack, table.cast, table.own_setup) == (
        setup.name,
        setup.pack,
        setup.roles,
        setup.design,
    )
    return button(f"✓ {label}" if is_chosen else label, SetupTap(game=table.id, setup=str(setup.id)))


def _stock_buttons(context: RenderContext) -> Iterator[Button]:
    """Those that have a seat for everyone who has come. A label gives the number of seats, unless there are several."""
    table, pack, words = context.table, context.pack, context.words
    for name, setup in pack.kit.setups.items() if isinstance(pack, SetupPack) else ():
        sizes = setup.sizes
        if any(len(table.occupants) <= size <= table.settings.max_players for size in sizes):
            label = words.plain(f"stock-{name}") + (f" · {sizes[0]}" if len(sizes) == 1 else "")
            yield button(f"✓ {label}" if setup == table.own_setup else label, StockTap(game=table.id, setup=name))


async def pick_setup(_: object, request: Request, callback_data: SetupTap) -> None:
    table = request.table(callback_data.game)
    await request.require_host(table)
    setup = await saved_setup(request, table.group, callback_data.setup)
    # The pack may have changed since it was saved.
    require_playable(request, setup)
    await _choose(request, table, setup)


async def pick_stock(_: object, request: Request, callback_data: StockTap) -> None:
    table = request.table(callback_data.game)
    await request.require_host(table)
    setup = stock_setup(request.runtime.packs, table.language, callback_data.setup)
    if setup is None:
        raise Denied("denied-expired")
    await _choose(request, table, setup)


async def _choose(request: Request, table: Table, setup: HouseSetup) -> None:
    async with request.change(table, turn=0) as change:
        lobby.choose_pack(change, setup.pack, setup=setup.name, cast=setup.roles, own_setup=setup.design)
        change.table.attach(SetupsPage())
        clashes.check_all_free(change, request.tables.of_user)


async def turn_page(_: object, request: Request, callback_data: MoreSetupsTap) -> None:
    table = request.table(callback_data.game)
    await request.require_host(table)
    async with request.change(table, turn=0) as change:
        change.table.attach(SetupsPage(callback_data.page, is_open=True))
        change.show_lobby(rank=Rank.UPDATE)


async def refresh_lobbies(request: Request, group: int) -> None:
    """This commits the request's transaction, so it comes last."""
    for table in request.tables.in_group(group):
        if table.in_lobby:
            with suppress(Denied):
                async with request.change(table, turn=0) as change:
                    change.show_lobby()

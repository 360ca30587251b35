"""Saved and stock setups in the lobby."""

from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from typing import Any

from msgspec import field

from tgmafia.engine import Pack, SetupPack
from tgmafia.features.setups import queries
from tgmafia.features.setups.buttons import MoreSetupsTap, SetupTap, StockTap
from tgmafia.features.setups.checks import require_playable
from tgmafia.features.setups.finding import saved_setup, stock_setup
from tgmafia.features.setups.model import Draft, HouseSetup
from tgmafia.features.setups.views import players
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import clashes, lobby, reserving
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.table import Attachment, Table
from tgmafia.telegram.keyboards import Button, Keyboard, button, fitted_rows, keyboard, ticked
from tgmafia.telegram.request import Request
from tgmafia.telegram.sending.context import RenderContext

# With its arrows, a page is as high as the games' buttons and the folded list. More would push Join off a phone.
_ROWS_A_PAGE = 3


class SetupsPage(Attachment, tag="setups_page"):
    number: int = field(name="number", default=0)
    is_open: bool | None = field(name="is_open", default=None)
    """None until the host opens or folds the list."""


def lists_setups(table: Table, pack: Pack[Any]) -> bool:
    """Whether the lobby has setups in place of the games, as it has at first for a game that is made of setups."""
    is_open = table.attachment(SetupsPage).is_open
    return isinstance(pack, SetupPack) and not table.setup if is_open is None else is_open


async def setup_buttons(context: RenderContext) -> Keyboard:
    table, words = context.table, context.words
    if reserving.is_reserved(table):
        return []

    def turn(key: str, to: int | None, **variables: str | int) -> Button:
        return button(words.plain(key, **variables), MoreSetupsTap(game=table.id, page=to))

    rows = fitted_rows(await _offered(context), in_group=True)
    if lists_setups(table, context.pack):
        pages = max(ceil(len(rows) / _ROWS_A_PAGE), 1)
        page = table.attachment(SetupsPage).number % pages
        more = turn("setup-button-more", (page + 1) % pages, page=page + 1, pages=pages) if pages > 1 else None
        return keyboard(*rows[page * _ROWS_A_PAGE :][:_ROWS_A_PAGE], [turn("setup-button-games", None), more])
    if len(rows) <= 1:
        return rows
    if table.setup:
        return [[turn("setup-button-another", 0, name=table.setup)]]
    return [[turn("setup-button-list", 0, count=sum(map(len, rows)))]]


async def _offered(context: RenderContext) -> list[Button]:
    """The stock setups come once their pack is chosen, before the setups of other packs."""
    table, runtime = context.table, context.runtime
    saved = [setup for setup in await queries.of_group(runtime.db, table.group) if setup.pack in runtime.packs]
    stock = list(_stock_buttons(context))
    first = [setup for setup in saved if setup.pack == table.pack or not stock]
    return [
        *(_saved_button(context, setup) for setup in first),
        *stock,
        *(_saved_button(context, setup) for setup in saved if setup not in first),
    ]


def _saved_button(context: RenderContext, setup: HouseSetup) -> Button:
    table = context.table
    label = context.words.plain("setup-button-pick", name=setup.name, count=players(setup))
    is_chosen = table.setup == setup.name and Draft(table.pack, table.cast, table.own_setup) == setup.draft
    return button(ticked(label, is_chosen), SetupTap(game=table.id, setup=str(setup.id)))


def _stock_buttons(context: RenderContext) -> Iterator[Button]:
    """Those that have a seat for everyone who has come. A label gives the number of seats, unless there are several."""
    table, pack, words = context.table, context.pack, context.words
    for name, setup in pack.kit.setups.items() if isinstance(pack, SetupPack) else ():
        sizes = setup.sizes
        if any(len(table.occupants) <= size <= table.settings.max_players for size in sizes):
            label = words.plain(f"stock-{name}") + (f" · {sizes[0]}" if len(sizes) == 1 else "")
            yield button(ticked(label, setup == table.own_setup), StockTap(game=table.id, setup=name))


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
        change.table.attach(SetupsPage(callback_data.page or 0, is_open=callback_data.page is not None))
        change.show_lobby(rank=Rank.UPDATE)


async def refresh_lobbies(request: Request, group: int) -> None:
    """This commits the request's transaction, so it comes last."""
    for table in request.tables.in_group(group):
        if table.in_lobby:
            with suppress(Denied):
                async with request.change(table, turn=0) as change:
                    change.show_lobby()

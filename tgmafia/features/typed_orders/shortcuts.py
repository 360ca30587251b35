"""The spellings that stand for the bot's own commands."""

from typing import Any, assert_never

from tgmafia.engine import Pack, Service
from tgmafia.features import money, stats
from tgmafia.features.game import join, join_button, open_game, show_players
from tgmafia.features.money import Page
from tgmafia.features.stats import CATEGORIES
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import lobby
from tgmafia.hosting.table import Table
from tgmafia.telegram.request import Request
from tgmafia.texts import bold, lines, show_name

SEATING = (Service.OPEN_AND_JOIN, Service.JOIN, Service.LEAVE)
_MONEY_PAGES = {Service.WALLET: Page.WALLET, Service.BANK: Page.BANK, Service.SHOP: Page.SHOP}


async def serve(request: Request, pack: Pack[Any], service: Service, rest: str) -> None:
    if service in SEATING and request.is_private:
        raise Denied("denied-typed-in-group")
    match service:
        case Service.OPEN_AND_JOIN:
            await _open_and_join(request, pack)
        case Service.JOIN:
            await _join(request, _table_to_join(request, pack))
        case Service.LEAVE:
            await _leave(request, request.table_here())
        case Service.PLAYERS:
            await show_players(None, request)
        case Service.BOARD:
            _show_boards(request)
        case Service.STATS:
            await stats.show_stats(None, request)
        case Service.TOP | Service.TOP_CATEGORIES:
            await stats.show_top(request, stats.named_page(rest) if service is Service.TOP else CATEGORIES, pack.id)
        case Service.WALLET | Service.BANK | Service.SHOP:
            await money.ask(request, _MONEY_PAGES[service], rest)
        case _:
            assert_never(service)


async def _open_and_join(request: Request, pack: Pack[Any]) -> None:
    if (here := request.tables.at(request.group, request.topic)) and here.in_lobby:
        await _join(request, here)
        return
    table = await open_game(request, pack.id, seat_host=request.profile.reachable)
    if request.user and not request.profile.reachable:
        _offer_link(request, table)


def _table_to_join(request: Request, pack: Pack[Any]) -> Table:
    openers = [word for each in pack.spellings if each.service is Service.OPEN_AND_JOIN for word in each.words]
    place = request.group, request.topic
    if openers and not (request.tables.at(*place) or request.tables.unloaded_at(*place)):
        raise Denied("denied-typed-no-lobby", words=" / ".join(openers))
    return request.table_here()


async def _leave(request: Request, table: Table) -> None:
    if table.is_running:
        raise Denied("denied-typed-leave" if table.holds(request.user_id) else "denied-not-seated")
    async with request.change(table) as change:
        lobby.leave(change, request.user_id)


async def _join(request: Request, table: Table) -> None:
    if request.user and table.holds(request.user_id) and table.seat_of(request.user_id):
        raise Denied("denied-already-seated")
    if request.profile.reachable:
        await join(request, table)
    elif table.in_lobby:
        _offer_link(request, table)
    else:
        raise Denied("denied-already-begun")


def _offer_link(request: Request, table: Table) -> None:
    """A seat would be of no use to someone whom the bot cannot send his role."""
    link = join_button(request.runtime, request.words, table)
    request.reply(request.words("typed-join-by-link"), [[link]], merge_key=f"join:{table.id}")


def _show_boards(request: Request) -> None:
    tables = request.tables.of_user(request.user_id) if request.is_private else [request.table_here()]
    running = [table for table in tables if table.is_running]
    if not running:
        raise Denied("denied-not-begun" if tables else "denied-not-playing")
    for table in running:
        pack = table.pack_in(request.runtime.packs)
        board = table.narrator(pack, request.words.language).remarks(pack.board(table.state))
        title = bold(show_name(table.title)) if request.is_private else None
        request.reply(lines(title, board or request.words("digest-is-empty")), merge_key=f"board:{table.id}")

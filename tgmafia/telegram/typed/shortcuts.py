"""The spellings that stand for the bot's own commands."""

from typing import Any, assert_never

from tgmafia.engine import Pack, Service
from tgmafia.hosting import lobby
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Table
from tgmafia.telegram.messages import Button
from tgmafia.telegram.money import requests
from tgmafia.telegram.money.taps import Desk
from tgmafia.telegram.rankings import stats, top
from tgmafia.telegram.routers.lobby import join, open_game
from tgmafia.telegram.routers.play import show_players
from tgmafia.telegram.taps import JOIN
from tgmafia.telegram.visit import Visit
from tgmafia.texts import Narrator, bold, lines, show_name

_DESKS = {Service.WALLET: Desk.WALLET, Service.BANK: Desk.BANK, Service.SHOP: Desk.SHOP}


async def serve(visit: Visit, pack: Pack[Any], service: Service, rest: str) -> None:
    match service:
        case Service.OPEN_AND_JOIN:
            await _open_and_join(visit, pack)
        case Service.JOIN:
            await _join(visit, visit.table_here())
        case Service.LEAVE:
            async with visit.change(visit.table_here()) as change:
                lobby.leave(change, visit.user_id)
        case Service.PLAYERS:
            await show_players(None, visit)
        case Service.BOARD:
            _show_boards(visit)
        case Service.STATS:
            await stats.show_stats(None, visit)
        case Service.TOP | Service.TOP_CATEGORIES:
            await top.show_top(visit, top.named_page(rest) if service is Service.TOP else top.CATEGORIES, pack.id)
        case Service.WALLET | Service.BANK | Service.SHOP:
            await requests.ask(visit, _DESKS[service], rest)
        case _:
            assert_never(service)


async def _open_and_join(visit: Visit, pack: Pack[Any]) -> None:
    table = await open_game(visit, pack.id, seat_host=visit.profile.reachable)
    if visit.user and not visit.profile.reachable:
        _offer_link(visit, table)


async def _join(visit: Visit, table: Table) -> None:
    if visit.profile.reachable:
        await join(visit, table)
    elif table.in_lobby:
        _offer_link(visit, table)
    else:
        raise Denied("denied-already-begun")


def _offer_link(visit: Visit, table: Table) -> None:
    """A seat would be of no use to someone whom the bot cannot send his role."""
    link = Button(visit.words.plain("button-join"), url=visit.services.start_link(JOIN + table.id), style="success")
    visit.reply(visit.words("typed-join-by-link"), [[link]], slot=f"join:{table.id}")


def _show_boards(visit: Visit) -> None:
    tables = visit.tables.of_user(visit.user_id) if visit.is_private else [visit.table_here()]
    running = [table for table in tables if table.is_running]
    if not running:
        raise Denied("denied-not-begun" if tables else "denied-not-playing")
    for table in running:
        pack = visit.venue.packs[table.pack]
        board = Narrator(pack, visit.words.language, table.names).remarks(pack.board(table.state))
        title = bold(show_name(table.title)) if visit.is_private else None
        visit.reply(lines(title, board or visit.words("digest-is-empty")), slot=f"board:{table.id}")

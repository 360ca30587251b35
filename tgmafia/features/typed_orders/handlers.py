"""Decides what a line that starts with `!` is: a shortcut, an order, a secret let slip, or just talk."""

from collections.abc import Collection, Iterable
from typing import Any

from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import Message

from tgmafia.engine import Pack, Place, Service
from tgmafia.features.typed_orders import leaked_orders, orders, parsing, shortcuts
from tgmafia.features.typed_orders.parsing import Line
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Table
from tgmafia.telegram.request import Request


async def private_line(message: Message, request: Request) -> None:
    text, packs = message.text or "", request.runtime.packs
    own = request.tables.holding(request.user_id)
    if await _serve_shortcut(request, [*(table.pack_in(packs) for table in own), *packs.values()], text):
        return
    read = [(table, line) for table in own if table.is_running and (line := _order_in(request, table, text))]
    if not read:
        raise Denied("denied-typed-unknown")
    meant = [table for table, line in read if any(each.place is not Place.GROUP for each in line.spellings)]
    if not meant:
        raise Denied("denied-typed-in-group")
    meant = _unless_outdated(request, meant)
    if len(meant) > 1:
        await orders.ask_which_game(request, meant, text)
    else:
        await orders.give(request, meant[0], text)


async def group_line(message: Message, request: Request) -> None:
    text, packs = message.text or "", request.runtime.packs
    here = request.tables.at(request.group, request.topic)
    usual = [here.pack] if here else [(await request.runtime.groups.settings(request.group)).pack or "", *packs]
    if await _serve_shortcut(request, [packs[name] for name in usual if name in packs], text):
        return
    # Whoever types `!reg` wants a seat at this table, whatever its rules.
    if here and await _serve_shortcut(request, packs.values(), text, only=shortcuts.SEATING):
        return
    own = (
        [table for table in request.tables.of_user(request.user.id) if table.group == request.group]
        if request.user
        else []
    )
    for table in sorted(own, key=lambda table: table is not here):
        if not (table.is_running and table.seat_of(request.user_id)):
            continue
        line = _order_in(request, table, text)
        attempt = line or parsing.guess(table.pack_in(packs), text)
        if attempt and _is_secret(table.pack_in(packs), table, attempt):
            leaked_orders.take_down(request, message, table)
            return
        if line and table.topic == request.topic:
            await orders.give(request, _unless_outdated(request, [table])[0], text)
            return
    raise SkipHandler


def _unless_outdated(request: Request, tables: list[Table]) -> list[Table]:
    """An edited message is an order only for a phase in which it was first sent."""
    if edited := request.update.edited_message:
        tables = [table for table in tables if edited.date.timestamp() >= int(table.opened_at)]
    if not tables:
        raise Denied("denied-edited-old-order")
    return tables


async def _serve_shortcut(
    request: Request, packs: Iterable[Pack[Any]], text: str, only: Collection[Service] = tuple(Service)
) -> bool:
    for pack in packs:
        line = parsing.recognise(pack, text)
        if line and (service := line.spellings[0].service) and service in only:
            if request.update.edited_message:
                raise Denied("denied-edited-command")
            await shortcuts.serve(request, pack, service, line.rest)
            return True
    return False


def _order_in(request: Request, table: Table, text: str) -> Line | None:
    """Bare marks make an order only before a player's name or number."""
    line = parsing.recognise(table.pack_in(request.runtime.packs), text)
    return None if line and line.is_bare and not parsing.find_players(line.rest, table.names)[0] else line


def _is_secret(pack: Pack[Any], table: Table, line: Line) -> bool:
    """A word may have an open meaning and a secret one. The phase decides between them, and never the role."""
    in_season = [spelling for spelling in line.spellings if parsing.is_in_season(pack, table.state, spelling)]
    return all(spelling.place is Place.PRIVATE for spelling in in_season or line.spellings)

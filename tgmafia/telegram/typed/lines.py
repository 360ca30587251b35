"""Decides what a line that starts with `!` is: a shortcut, an order, a secret let slip, or just talk."""

from collections.abc import Iterable
from typing import Any

from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import Message

from tgmafia.engine import Pack, Place
from tgmafia.hosting import spelled
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.spelled import Line
from tgmafia.hosting.table import Table
from tgmafia.telegram.typed import orders, shortcuts, strays
from tgmafia.telegram.visit import Visit


async def private_line(message: Message, visit: Visit) -> None:
    text, packs = message.text or "", visit.venue.packs
    own = [table for table in visit.tables.of_user(visit.user_id) if table.holds(visit.user_id)]
    if await _serve_shortcut(visit, [*(packs[table.pack] for table in own), *packs.values()], text):
        return
    read = [(table, line) for table in own if table.is_running and (line := _order_in(visit, table, text))]
    if not read:
        raise Denied("denied-typed-unknown")
    meant = [table for table, line in read if any(each.place is not Place.GROUP for each in line.spellings)]
    if not meant:
        raise Denied("denied-typed-in-group")
    if len(meant) > 1:
        await orders.ask_which_game(visit, meant, text)
    else:
        await orders.give(visit, meant[0], text)


async def group_line(message: Message, visit: Visit) -> None:
    text, packs = message.text or "", visit.venue.packs
    here = visit.tables.at(visit.group, visit.topic)
    usual = [here.pack] if here else [(await visit.venue.groups.settings(visit.group)).pack or "", *packs]
    if await _serve_shortcut(visit, [packs[name] for name in usual if name in packs], text):
        return
    own = [table for table in visit.tables.of_user(visit.user.id) if table.group == visit.group] if visit.user else []
    for table in sorted(own, key=lambda table: table is not here):
        if not (table.is_running and table.seat_of(visit.user_id)):
            continue
        line = _order_in(visit, table, text)
        attempt = line or spelled.guess(packs[table.pack], text)
        if attempt and _is_secret(packs[table.pack], table, attempt):
            strays.take_down(visit, message, table)
            return
        if line and table.topic == visit.topic:
            await orders.give(visit, table, text)
            return
    raise SkipHandler


async def _serve_shortcut(visit: Visit, packs: Iterable[Pack[Any]], text: str) -> bool:
    for pack in packs:
        line = spelled.recognise(pack, text)
        if line and (service := line.spellings[0].service):
            await shortcuts.serve(visit, pack, service, line.rest)
            return True
    return False


def _order_in(visit: Visit, table: Table, text: str) -> Line | None:
    """Bare marks make an order only before a player's name or number."""
    line = spelled.recognise(visit.venue.packs[table.pack], text)
    return None if line and line.is_bare and not spelled.find_players(line.rest, table.names)[0] else line


def _is_secret(pack: Pack[Any], table: Table, line: Line) -> bool:
    """A word may have an open meaning and a secret one. The phase decides between them, and never the role."""
    in_season = [spelling for spelling in line.spellings if spelled.is_in_season(pack, table.state, spelling)]
    return all(spelling.place is Place.PRIVATE for spelling in in_season or line.spellings)

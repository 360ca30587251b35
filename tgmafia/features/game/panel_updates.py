"""Keeps the last message of each player's private chat true. An observer, so no pack has to think of it.

A phone rings with a new panel only for a reason that the whole table knows. In between, the panel is rewritten in
silence: phase by phase while the bot has room, and otherwise once, in words that hold until the next one rings.
"""

from collections.abc import Callable
from typing import Any

from msgspec import field
from msgspec.structs import replace

from tgmafia.engine import Game, Seat, forms
from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.outbox.items import PanelMessage, Rank
from tgmafia.hosting.outbox.recipients import MASTER, to_chat, to_seat
from tgmafia.hosting.table import Attachment, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.storage import outbox


class Panels(Attachment, tag="panels"):
    current: dict[Seat, PanelMessage] = field(name="current", default_factory=dict)
    timeless: set[Seat] = field(name="timeless", default_factory=set)
    """Whose panel says nothing of the present phase, and so need not follow it."""
    masters: PanelMessage | None = field(name="masters", default=None)


def panel_now(table: Table, seat: Seat) -> PanelMessage:
    game = table.state
    return PanelMessage(seat, game.turn, game.phase, game.round, table.opening_step)


def merge_key(panel: PanelMessage) -> str:
    return f"panel:{panel.turn}"


class PanelUpdater:
    def __init__(self, has_room: Callable[[int], bool], last_message_in: Callable[[int], int]) -> None:
        self._has_room, self._last_message_in = has_room, last_message_in

    async def observe(self, change: Change) -> None:
        table, before = change.table, change.before
        if table.game is None or before is None or table.is_solo:
            return
        is_retimed = (table.deadline, table.paused) != (before.deadline, before.paused)
        if not (change.panels or change.reminded or change.vacated or is_retimed or table.turn != before.turn):
            return
        panels = before.attachment(Panels)
        if before.game:
            # A game of format 1 has no record of its panels.
            panels.current = {seat: panels.current.get(seat) or panel_now(before, seat) for seat in before.game.seats}
        if table.ending:
            _close(change, panels, list(before.humans))
            return
        for seat in change.vacated:
            await _close_for_the_substituted(change, before, panels.current[seat])
        if table.turn != before.turn:
            await self._open_phase(change, panels, before.game)
        else:
            for seat in table.humans if is_retimed else change.vacated:
                change.show_panel(seat, rank=Rank.REFRESH)
        _post(change, panels)
        table.attach(panels)

    async def _open_phase(self, change: Change, panels: Panels, old: Game[Any] | None) -> None:
        table, game = change.table, change.game
        seats = [seat for seat in table.humans if not game.player(seat).removed]
        ringing = [seat for seat in seats if old is None or _rings(change, old, seat)]
        _close(change, panels, [*ringing, *change.vacated] if old else [])
        has_room = self._has_room(len(seats))
        for seat in seats:
            has_move = any(not (each.action.aside or each.action.on_ballot) for each in forms(change.pack, game, seat))
            is_told = any(fact.is_private_for(seat) for _, done in change.steps for fact in done.facts)
            was_timeless = seat in panels.timeless
            if has_move or (game.player(seat).alive and (has_room or seat in ringing)):
                panels.timeless.discard(seat)
            else:
                panels.timeless.add(seat)
            if seat in ringing:
                panels.current[seat] = panel_now(table, seat)
                change.panels[seat, False] = Rank.PROMPT, False
            elif is_told or not (was_timeless and seat in panels.timeless):
                rank = Rank.PROMPT if has_move or is_told else Rank.UPDATE
                change.panels[seat, False] = rank, await self.is_buried(change, panels.current[seat])
            else:
                change.panels.pop((seat, False), None)

    async def is_buried(self, change: Change, panel: PanelMessage) -> bool:
        pages = await outbox.sent_pages(change.runtime.db, (change.table.id, to_seat(panel.seat), merge_key(panel)))
        is_buried = bool(pages) and self._last_message_in(pages[-1].chat_id) > pages[-1].message_id
        return is_buried or panel.seat in change.buried


def _rings(change: Change, old: Game[Any], seat: Seat) -> bool:
    game = change.game
    if game.player(seat).alive:
        return change.pack.phase(game.phase).secret or change.table.pace is not Pace.LIVE
    return old.player(seat).alive or change.pack.fallen_may_move(game)


def _close(change: Change, panels: Panels, seats: list[Seat]) -> None:
    last_turn = change.before.turn if change.before else 0
    for panel in (panels.current[seat] for seat in seats if seat in panels.current):
        change.post_to_seat(panel.seat, replace(panel, last_turn=last_turn), merge_key(panel), rank=Rank.REFRESH)
    if panels.masters:
        change.post(MASTER, panels.masters, merge_key(panels.masters), rank=Rank.REFRESH)
        panels.masters = None


async def _close_for_the_substituted(change: Change, before: Table, panel: PanelMessage) -> None:
    """The seat's messages now go to its new occupant, so the old panel is addressed by its chat."""
    user, key = before.occupant(panel.seat).user, merge_key(panel)
    if user and user != change.table.occupant(panel.seat).user:
        pages = await outbox.sent_pages(change.runtime.db, (before.id, to_seat(panel.seat), key))
        outbox.save_pages(change.transaction, (before.id, to_chat(user), key), pages)
        change.post(to_chat(user), replace(panel, last_turn=before.turn), key, rank=Rank.UPDATE)


def _post(change: Change, panels: Panels) -> None:
    is_opening = change.before is not None and change.before.turn != change.table.turn
    wanted = change.panels | {(seat, False): (Rank.UPDATE, True) for seat in change.reminded}
    for (seat, for_master), (rank, fresh) in wanted.items():
        if for_master:
            panels.masters = panel_now(change.table, seat)
            change.post(MASTER, panels.masters, merge_key(panels.masters), rank=rank, fresh=fresh)
            continue
        if seat not in change.table.humans:
            continue
        if rank is Rank.REFRESH and seat in panels.timeless and seat not in change.vacated:
            continue
        if rank is not Rank.REFRESH and not is_opening:
            panels.timeless.discard(seat)
        panel = replace(panels.current.setdefault(seat, panel_now(change.table, seat)), rings=seat in change.reminded)
        change.post_to_seat(seat, panel, merge_key(panel), rank=rank, fresh=fresh)
    panels.current = {seat: panel for seat, panel in panels.current.items() if seat in change.table.humans}

"""A member's way in, and his allies' words. Whether he still belongs is checked as each is sent."""

from tgmafia.engine import Seat
from tgmafia.features.game import keep_panel_last
from tgmafia.features.rooms import items
from tgmafia.features.rooms.factions import factions, factions_of
from tgmafia.features.rooms.forwarding import forward_to_allies
from tgmafia.features.rooms.items import AlliesMessage, InvitationMessage, SyncRoomJob, to_room
from tgmafia.features.rooms.pool import Pool
from tgmafia.features.rooms.relay import FocusTap
from tgmafia.features.rooms.room_sync import RoomSync
from tgmafia.features.rooms.survey import REFUSALS
from tgmafia.telegram.keyboards import Button, Keyboard, button
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.sending.delivery import deliver
from tgmafia.texts import Html, lines, paragraphs, quotation, show_name


class Views:
    def __init__(self, pool: Pool, room_sync: RoomSync) -> None:
        self._pool, self._room_sync = pool, room_sync

    async def invitation(self, context: RenderContext, item: InvitationMessage) -> Outgoing | None:
        members, words = _members(context, item.faction), context.words
        if item.seat not in members:
            return None
        entrance = self._entrance(context, item.faction)
        way = "door-group" if entrance else "door-relay" if len(members) > 1 else "door-alone"
        text = paragraphs(
            words("relay-title", group=show_name(context.table.title)),
            words("door-failed") if item.after_failure and not entrance else None,
            words(way, room=context.narrator.word(item.faction, "room")),
        )
        if not item.is_asked_for:
            keep_panel_last(context, item.seat)
        # A phone that rings once more than the others would give its owner away across a table.
        return Outgoing(text, [[entrance]] if entrance else [], secret=True, silent=not item.after_failure)

    async def card_buttons(self, context: RenderContext) -> Keyboard:
        table, rows = context.table, []
        for faction, members in factions_of(context.runtime, table, context.address.chat_id).items():
            if entrance := self._entrance(context, faction):
                rows.append([entrance])
            elif len(members) > 1:
                label = context.words.plain("button-write-to-allies", room=context.narrator.word(faction, "room"))
                rows.append([button(label, FocusTap(game=table.id, faction=faction))])
        return rows

    async def allies(self, context: RenderContext, item: AlliesMessage) -> Outgoing | None:
        listeners = {seat: user for seat, user in _members(context, item.faction).items() if seat in item.listeners}
        if not listeners:
            return None
        if context.row.recipient != to_room(item.faction):
            title = context.words("relay-title", group=show_name(context.table.title))
            return Outgoing(lines(title, _wording(context, item)), secret=True, silent=True)
        if not await self._say_in_group(context, item):
            forward_to_allies(context.runtime, context.transaction, context.table.id, None, listeners, item)
        return None

    async def _say_in_group(self, context: RenderContext, item: AlliesMessage) -> bool:
        room = self._pool.of_game(context.table.id).get(item.faction)
        if room is None or room.chat_id != context.address.chat_id:
            return False
        try:
            if await self._room_sync.evict(room) and room.inside:
                await deliver(context, room.chat_id, Outgoing(_wording(context, item), secret=True))
                return True
        except REFUSALS:
            items.sync_room(context.runtime, context.transaction, SyncRoomJob(room.chat_id))
        return False

    def _entrance(self, context: RenderContext, faction: str) -> Button | None:
        room = self._pool.of_game(context.table.id).get(faction)
        if room is None or room.lease is None:
            return None
        label = context.words.plain("button-enter-room", room=context.narrator.word(faction, "room"))
        return Button(label, url=room.lease.link)


def _members(context: RenderContext, faction: str) -> dict[Seat, int]:
    return factions(context.runtime, context.table).get(faction, {})


def _wording(context: RenderContext, item: AlliesMessage) -> Html:
    if item.speaker is None:
        return context.words("room-intruder", name=show_name(item.text))
    narrator = context.narrator
    return lines(
        context.words("relay-from", player=narrator.player(item.speaker), room=narrator.word(item.faction, "room")),
        quotation(item.text),
    )

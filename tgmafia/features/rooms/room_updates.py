"""All that happens in a room's own chat: requests to join, arrivals, talk and taps."""

from contextlib import suppress

from aiogram.types import ChatJoinRequest, ChatMemberUpdated, Message, Update

from tgmafia.features import talk, typed_orders
from tgmafia.features.rooms import items
from tgmafia.features.rooms.board import Board, BoardTap
from tgmafia.features.rooms.forwarding import forward_to_allies
from tgmafia.features.rooms.items import AlliesMessage, SyncRoomJob
from tgmafia.features.rooms.pool import Pool
from tgmafia.features.rooms.queries import Room
from tgmafia.features.rooms.relay import is_command
from tgmafia.features.rooms.room_sync import RoomSync
from tgmafia.features.rooms.survey import REFUSALS, is_guest
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Table
from tgmafia.telegram.fields import CONTENT_KINDS
from tgmafia.telegram.intake.raw import group_message
from tgmafia.telegram.members import is_present, name_of
from tgmafia.telegram.request import Request
from tgmafia.telegram.runtime import RawUpdate
from tgmafia.texts import Words

_ATTACHMENTS = {"photo", "video", "animation", "sticker", "voice", "video_note", "audio", "document", "poll"}


class RoomUpdates:
    def __init__(self, pool: Pool, room_sync: RoomSync, board: Board) -> None:
        self._pool, self._room_sync, self._board = pool, room_sync, board

    def keep_talk(self, raw: RawUpdate) -> bool | None:
        message = group_message(raw)
        room = self._pool.get(message["chat"]["id"]) if message else None
        return True if room else None

    async def gate(self, request: Request) -> bool:
        """Nothing from a room goes on to the routers but /addroom, so no game can be opened in one."""
        room = self._pool.get(request.chat.id) if request.chat else None
        update = request.update
        if room is None:
            # The account invites the bot before it promotes it, and a room is not to be greeted.
            return not (update.my_chat_member and update.my_chat_member.chat.title in self._pool.expected_titles)
        if request.user and _shows_presence(update):
            await self._room_sync.notice(room, request.user.id)
        if update.message:
            if (update.message.text or "").lower().startswith("/addroom"):
                return True
            await self._hear(request, room, update.message)
        elif update.edited_message:
            self._hear_edit(request, room, update.edited_message)
        elif update.callback_query:
            await self._board.press(request, room, _board_tap(update.callback_query.data))
        elif update.chat_join_request:
            await self._answer_join_request(request, room, update.chat_join_request)
        elif update.chat_member:
            self._note_member(request, room, update.chat_member)
        elif update.my_chat_member:
            items.sync_room(request.runtime, request.transaction, SyncRoomJob(room.chat_id))
        return False

    async def _answer_join_request(self, request: Request, room: Room, applicant: ChatJoinRequest) -> None:
        belongs = applicant.from_user.id in self._room_sync.members(room).values()
        # No update tells the bot that the history has been made visible, so it looks before each entry.
        is_let_in = belongs and await self._room_sync.is_fit(room)
        with suppress(*REFUSALS):
            await (applicant.approve() if is_let_in else applicant.decline())
        if belongs and not is_let_in:
            items.sync_room(request.runtime, request.transaction, SyncRoomJob(room.chat_id))

    def _note_member(self, request: Request, room: Room, event: ChatMemberUpdated) -> None:
        member = event.new_chat_member
        user = member.user
        self._pool.set_inside(request.transaction, room, user.id, is_guest(member))
        # Between games, only one whom the bot itself let in is put out at once.
        if not is_present(member) or (room.lease is None and event.from_user.id != request.runtime.bot.id):
            return
        if room.lease is None or not is_guest(member):
            items.sync_room(request.runtime, request.transaction, SyncRoomJob(room.chat_id))
        elif user.id not in self._room_sync.members(room).values():
            name = name_of(user, request.words)
            items.sync_room(request.runtime, request.transaction, SyncRoomJob(room.chat_id, intruder=name))
        elif not is_present(event.old_chat_member):
            # He sees nothing from before he came.
            items.show_board(request.runtime, request.transaction, room.lease.game, room.lease.faction, fresh=True)

    def _hear_edit(self, request: Request, room: Room, message: Message) -> None:
        if (table := self._room_sync.table_of(room)) and _is_typed_order(request, table, message.text or ""):
            raise Denied("denied-order-in-room")

    async def _hear(self, request: Request, room: Room, message: Message) -> None:
        text, table = message.text or message.caption or "", self._room_sync.table_of(room)
        if text.startswith("/"):
            raise Denied("denied-in-room")
        if not (table and room.lease and request.user and (text or message.content_type in _ATTACHMENTS)):
            return
        members, speaker = self._room_sync.members(room), table.seat_of(request.user.id)
        if speaker and speaker not in members:
            # He has lost his place, and is not out of the door yet.
            with suppress(*REFUSALS):
                await message.delete()
        elif speaker and _is_typed_order(request, table, text):
            raise Denied("denied-order-in-room")
        elif speaker and not is_command(text):
            talk.tell_computer_allies(request, table, room.lease.faction, text, items.to_room(room.lease.faction))
            absent = {seat: user for seat, user in members.items() if user not in room.inside and seat != speaker}
            said = text or Words(table.language).plain("relay-attachment")
            forward_to_allies(
                request.runtime,
                request.transaction,
                table.id,
                None,
                absent,
                AlliesMessage(room.lease.faction, speaker, said),
            )


def _shows_presence(update: Update) -> bool:
    """Arrivals and departures have updates of their own."""
    message = update.message
    return bool(update.callback_query or (message and any(getattr(message, kind) for kind in CONTENT_KINDS)))


def _is_typed_order(request: Request, table: Table, text: str) -> bool:
    """Left unanswered, it would look as if it had been taken."""
    line = typed_orders.recognise(table.pack_in(request.runtime.packs), text)
    return line is not None and bool(line.rest or not line.is_bare)


def _board_tap(data: str | None) -> BoardTap:
    try:
        return BoardTap.unpack(data or "")
    except (TypeError, ValueError):
        raise Denied("denied-expired") from None

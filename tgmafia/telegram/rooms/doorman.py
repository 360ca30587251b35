"""All that happens in a room's own chat: requests to join, arrivals, talk and taps."""

from contextlib import suppress

from aiogram.types import ChatJoinRequest, ChatMemberUpdated, Message

from tgmafia.hosting import spelled
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Table
from tgmafia.storage.rooms import Room
from tgmafia.telegram.members import is_present
from tgmafia.telegram.rooms import posts
from tgmafia.telegram.rooms.board import Board, BoardTap
from tgmafia.telegram.rooms.keeper import Keeper
from tgmafia.telegram.rooms.pool import Pool
from tgmafia.telegram.rooms.posts import AlliesPost, TendRoom
from tgmafia.telegram.rooms.relay import is_command
from tgmafia.telegram.rooms.spreading import spread
from tgmafia.telegram.rooms.survey import REFUSALS, is_guest
from tgmafia.telegram.services import RawUpdate
from tgmafia.telegram.visit import Visit
from tgmafia.texts import Words, clean_name

_ATTACHMENTS = {"photo", "video", "animation", "sticker", "voice", "video_note", "audio", "document", "poll"}


class Doorman:
    def __init__(self, pool: Pool, keeper: Keeper, board: Board) -> None:
        self._pool, self._keeper, self._board = pool, keeper, board

    def listens(self, raw: RawUpdate) -> bool:
        room = self._pool.get(raw["message"]["chat"]["id"])
        return room is not None and room.lease is not None

    async def gate(self, visit: Visit) -> bool:
        """Nothing from a room goes on to the routers but /addroom, so no game can be opened in one."""
        room = self._pool.get(visit.chat.id) if visit.chat else None
        if room is None:
            return True
        update = visit.update
        if update.message:
            if (update.message.text or "").lower().startswith("/addroom"):
                return True
            await self._hear(visit, room, update.message)
        elif update.callback_query:
            await self._board.press(visit, room, _board_tap(update.callback_query.data))
        elif update.chat_join_request:
            await self._answer_knock(visit, room, update.chat_join_request)
        elif update.chat_member:
            self._note_member(visit, room, update.chat_member)
        elif update.my_chat_member:
            posts.tend(visit.venue, visit.work, TendRoom(room.chat_id))
        return False

    async def _answer_knock(self, visit: Visit, room: Room, request: ChatJoinRequest) -> None:
        belongs = request.from_user.id in self._keeper.members(room).values()
        # No update tells the bot that the history has been made visible, so it looks before each entry.
        is_let_in = belongs and await self._keeper.is_fit(room)
        with suppress(*REFUSALS):
            await (request.approve() if is_let_in else request.decline())
        if belongs and not is_let_in:
            posts.tend(visit.venue, visit.work, TendRoom(room.chat_id))

    def _note_member(self, visit: Visit, room: Room, event: ChatMemberUpdated) -> None:
        member = event.new_chat_member
        user = member.user
        self._pool.set_inside(visit.work, room, user.id, is_guest(member))
        # Between games, only one whom the bot itself let in is put out at once.
        if not is_present(member) or (room.lease is None and event.from_user.id != visit.services.bot.id):
            return
        if room.lease is None or not is_guest(member):
            posts.tend(visit.venue, visit.work, TendRoom(room.chat_id))
        elif user.id not in self._keeper.members(room).values():
            name = clean_name(user.full_name) or visit.words.plain("name-blank")
            posts.tend(visit.venue, visit.work, TendRoom(room.chat_id, intruder=name))
        elif not is_present(event.old_chat_member):
            # He sees nothing from before he came.
            posts.show_board(visit.venue, visit.work, room.lease.game, room.lease.faction, fresh=True)

    async def _hear(self, visit: Visit, room: Room, message: Message) -> None:
        text, table = message.text or message.caption or "", self._keeper.table_of(room)
        if text.startswith("/"):
            raise Denied("denied-in-room")
        if not (table and room.lease and visit.user and (text or message.content_type in _ATTACHMENTS)):
            return
        members, speaker = self._keeper.members(room), table.seat_of(visit.user.id)
        if speaker and speaker not in members:
            # He has lost his place, and is not out of the door yet.
            with suppress(*REFUSALS):
                await message.delete()
        elif speaker and _is_typed_order(visit, table, text):
            raise Denied("denied-order-in-room")
        elif speaker and not is_command(text):
            absent = {seat: user for seat, user in members.items() if user not in room.inside and seat != speaker}
            said = text or Words(table.language).plain("relay-attachment")
            spread(visit.venue, visit.work, table.id, None, absent, AlliesPost(room.lease.faction, speaker, said))


def _is_typed_order(visit: Visit, table: Table, text: str) -> bool:
    """Left unanswered, it would look as if it had been taken."""
    line = spelled.recognise(visit.venue.packs[table.pack], text)
    return line is not None and bool(line.rest or not line.is_bare)


def _board_tap(data: str | None) -> BoardTap:
    try:
        return BoardTap.unpack(data or "")
    except (TypeError, ValueError):
        raise Denied("denied-expired") from None

"""What a player types in private for a move."""

from aiogram.types import Message

from tgmafia.features.game import typed_words
from tgmafia.hosting.play.composing import Composer
from tgmafia.hosting.table import Table
from tgmafia.telegram.request import Request


async def table_for_text(_: object, request: Request) -> dict[str, Table] | bool:
    """The game in which the user last asked to write something or, failing that, one with a move that takes a text."""
    user, packs = request.user_id, request.runtime.packs
    own = request.tables.of_user(user)
    awaited = [table for table in own if user in table.unfinished_orders and table.unfinished_orders[user].awaits_text]
    if awaited:
        return {"table": max(awaited, key=lambda table: table.unfinished_orders[user].touched_at)}
    return next(({"table": table} for table in own if typed_words.text_moves(table, table.pack_in(packs), user)), False)


async def write(message: Message, request: Request, table: Table) -> None:
    user, text, packs = request.user_id, (message.text or "").strip(), request.runtime.packs
    has_listeners = typed_words.has_listeners(request.tables.of_user(user), packs, user)
    async with request.change(table) as change:
        order, seat = change.table.unfinished_order(user), change.table.seat_of(user)
        if order and order.awaits_text:
            Composer(change, user, order.seat).write(text)
            return
        if order is None:
            change.drop_unfinished_order(user)
        moves = typed_words.text_moves(change.table, change.pack, user)
        if not (moves and seat):
            request.reply(request.words("draft-lapsed"), secret=True)
        elif len(moves) == 1 and not has_listeners:
            Composer(change, user, seat).use_words(moves[0].id, text)
        else:
            typed_words.hold(change.table, user, text)
            change.show_panel(seat, fresh=True)

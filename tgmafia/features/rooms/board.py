"""A room's own message: who belongs there, and the picks and buttons of the faction's shared move."""

from aiogram.filters.callback_data import CallbackData

from tgmafia.engine import Action, Args, Give, form_for
from tgmafia.features.rooms.items import BoardMessage
from tgmafia.features.rooms.pool import Pool
from tgmafia.features.rooms.queries import Room
from tgmafia.features.rooms.room_sync import RoomSync
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.play import orders
from tgmafia.hosting.play.composing import Composer
from tgmafia.hosting.play.panel import board_of
from tgmafia.hosting.tables.change import Change
from tgmafia.telegram.keyboards import Keyboard, button, choice_rows, pack_value, unpack_value
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.request import Request
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.wording import deadline_line, pick_line
from tgmafia.texts import bold, lines, paragraphs, plain, show_name


class BoardTap(CallbackData, prefix="rb"):
    game: str
    turn: int
    action: str
    value: str = ""
    withdraws: bool = False


class Board:
    def __init__(self, pool: Pool, room_sync: RoomSync) -> None:
        self._pool, self._room_sync = pool, room_sync

    async def view(self, context: RenderContext, item: BoardMessage) -> Outgoing | None:
        table, game, narrator, words = context.table, context.game, context.narrator, context.words
        room = self._pool.of_game(table.id).get(item.faction)
        if not (room and await self._room_sync.evict(room) and room.inside):
            return None
        members, moves, standing = board_of(context.pack, game, item.faction)
        allies = narrator.players(members)
        picks = [pick_line(context, order) for order in standing]
        text = paragraphs(
            words("panel-title", phase=bold(narrator.phase(game.phase, game.round)), group=show_name(table.title)),
            words("card-allies", room=narrator.word(item.faction, "room"), allies=allies),
            lines(*(words("board-move", move=narrator.action(action)) for action, _ in moves))
            or words("board-no-move"),
            lines(*picks) or (words("board-no-picks") if moves else None),
            deadline_line(table, words) if moves else None,
        )
        rows = [row for action, choices in moves for row in _buttons(context, action, choices, named=len(moves) > 1)]
        return Outgoing(text, rows, secret=True)

    async def press(self, request: Request, room: Room, tap: BoardTap) -> None:
        lease = room.lease
        if lease is None or lease.game != tap.game or (table := self._room_sync.table_of(room)) is None:
            raise Denied("denied-expired")
        async with request.change(table, turn=tap.turn) as change:
            seat = change.table.seat_of(request.user_id)
            if seat is None or seat not in self._room_sync.members(room):
                raise Denied("denied-foreign")
            if form_for(change.pack, change.game, seat, tap.action).action.team != lease.faction:
                raise Denied("denied-foreign")
            request.toast(request.words.plain(_order(change, request.user_id, seat, tap)))


def _buttons(context: RenderContext, action: Action, choices: Args, *, named: bool) -> Keyboard:
    def data(value: str = "", *, withdraws: bool = False) -> BoardTap:
        return BoardTap(
            game=context.table.id, turn=context.game.turn, action=action.id, value=value, withdraws=withdraws
        )

    name = plain(context.narrator.action(action))
    picks = [button(context.narrator.choice(action.params[0], value), data(pack_value(value))) for value in choices]
    heading = [[button(name, data())]] if named or not picks else []
    undo = [] if action.final else [[button(context.words.plain("button-take-back-pick"), data(withdraws=True))]]
    return [*heading, *choice_rows(picks), *undo]


def _order(change: Change, user: int, seat: int, tap: BoardTap) -> str:
    """Returns the key of the toast."""
    if tap.withdraws:
        if any(order.action == tap.action for order in change.game.orders_of(seat)):
            orders.withdraw(change, seat, tap.action)
        return "board-taken-back"
    form = form_for(change.pack, change.game, seat, tap.action)
    args = (unpack_value(tap.value),) if tap.value else ()
    form.check_start(args)
    if form.field(args) is None and not form.action.final:
        orders.give(change, Give(seat, tap.action, args))
        return "toast-saved"
    # One message cannot hold an unfinished order for each member, so a longer or final one is finished in private.
    composer = Composer(change, user, seat)
    is_given = composer.choose(tap.action, 0, args[0]) if args else composer.begin(tap.action)
    change.show_panel(seat, fresh=True)
    return "toast-saved" if is_given else "board-finish-in-private"

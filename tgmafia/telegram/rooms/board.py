"""A room's own message: who belongs there, and the picks and buttons of the faction's shared move."""

from aiogram.filters.callback_data import CallbackData

from tgmafia.engine import Action, Args, Give, form_for, rooms, team_orders
from tgmafia.hosting import orders
from tgmafia.hosting.change import Change
from tgmafia.hosting.composing import Composer
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.factions import shared_moves
from tgmafia.storage.rooms import Room
from tgmafia.telegram.messages import Keyboard, Outgoing, button
from tgmafia.telegram.rooms.keeper import Keeper
from tgmafia.telegram.rooms.pool import Pool
from tgmafia.telegram.rooms.posts import BoardPost
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.taps import pack_value, unpack_value
from tgmafia.telegram.views.panel import describe_order
from tgmafia.telegram.views.parts import choice_rows, deadline_line
from tgmafia.telegram.visit import Visit
from tgmafia.texts import bold, lines, paragraphs, plain, show_name


class BoardTap(CallbackData, prefix="rb"):
    game: str
    turn: int
    action: str
    value: str = ""
    withdraws: bool = False


class Board:
    def __init__(self, pool: Pool, keeper: Keeper) -> None:
        self._pool, self._keeper = pool, keeper

    async def view(self, parcel: Parcel, post: BoardPost) -> Outgoing | None:
        table, game, narrator, words = parcel.table, parcel.game, parcel.narrator, parcel.words
        room = self._pool.of_game(table.id).get(post.faction)
        if not (room and await self._keeper.evict(room) and room.inside):
            return None
        allies = narrator.players(rooms(parcel.pack, game).get(post.faction, ()))
        moves = shared_moves(parcel.pack, game, post.faction)
        picks = [
            words(
                "panel-pick", player=narrator.player(order.seat), order=describe_order(parcel, order, with_text=False)
            )
            for order in team_orders(parcel.pack, game, post.faction)
        ]
        text = paragraphs(
            words("panel-title", phase=bold(narrator.phase(game.phase, game.round)), group=show_name(table.title)),
            words("card-allies", room=narrator.word(post.faction, "room"), allies=allies),
            lines(*(words("board-move", move=narrator.action(action)) for action, _ in moves))
            or words("board-no-move"),
            lines(*picks) or (words("board-no-picks") if moves else None),
            deadline_line(table, words) if moves else None,
        )
        rows = [row for action, choices in moves for row in _buttons(parcel, action, choices, named=len(moves) > 1)]
        return Outgoing(text, rows, secret=True)

    async def press(self, visit: Visit, room: Room, tap: BoardTap) -> None:
        lease = room.lease
        if lease is None or lease.game != tap.game or (table := self._keeper.table_of(room)) is None:
            raise Denied("denied-expired")
        async with visit.change(table, turn=tap.turn) as change:
            seat = change.table.seat_of(visit.user_id)
            if seat is None or seat not in self._keeper.members(room):
                raise Denied("denied-foreign")
            if form_for(change.pack, change.game, seat, tap.action).action.team != lease.faction:
                raise Denied("denied-foreign")
            visit.toast(visit.words.plain(_order(change, visit.user_id, seat, tap)))


def _buttons(parcel: Parcel, action: Action, choices: Args, *, named: bool) -> Keyboard:
    def data(value: str = "", *, withdraws: bool = False) -> BoardTap:
        return BoardTap(game=parcel.table.id, turn=parcel.game.turn, action=action.id, value=value, withdraws=withdraws)

    name = plain(parcel.narrator.action(action))
    picks = [button(parcel.narrator.choice(action.params[0], value), data(pack_value(value))) for value in choices]
    heading = [[button(name, data())]] if named or not picks else []
    undo = [] if action.final else [[button(parcel.words.plain("button-take-back-pick"), data(withdraws=True))]]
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
    # One message cannot hold a draft for each member, so a longer or final order is finished in private.
    composer = Composer(change, user, seat)
    is_given = composer.choose(tap.action, 0, args[0]) if args else composer.begin(tap.action)
    change.show_panel(seat, fresh=True)
    return "toast-saved" if is_given else "board-finish-in-private"

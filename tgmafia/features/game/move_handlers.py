"""Moves: the private panel and the group's ballot."""

from aiogram.types import Message

from tgmafia.engine import Give, Refusal, Seat, ballot_orders, form_for
from tgmafia.features.game import hurry
from tgmafia.features.game.buttons import BallotTap, HurryTap, PanelAct, PanelTap
from tgmafia.features.game.views import phase
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.play import orders
from tgmafia.hosting.play.composing import Composer
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import activity
from tgmafia.telegram.keyboards import unpack_value
from tgmafia.telegram.request import Request
from tgmafia.texts import Narrator, Words


async def panel_tap(_: object, request: Request, callback_data: PanelTap) -> None:
    tap = callback_data
    async with request.change(request.table(tap.game), turn=tap.turn) as change:
        if _press(Composer(change, request.user_id, tap.seat), tap):
            request.toast(request.words.plain("toast-saved"))


def _press(composer: Composer, tap: PanelTap) -> bool:
    """Whether the tap changed the seat's orders."""
    match tap.act:
        case PanelAct.BEGIN:
            return composer.begin(tap.action)
        case PanelAct.CHOOSE:
            return composer.choose(tap.action, tap.position, unpack_value(tap.value))
        case PanelAct.CONFIRM:
            return composer.confirm(tap.action, tap.position)
        case PanelAct.WITHDRAW:
            composer.withdraw(tap.action or None)
        case PanelAct.MOVES:
            composer.show_moves()
        case PanelAct.FINISH:
            composer.finish_early(tap.action, tap.position)
        case PanelAct.CAPTION:
            composer.ask_for_caption(tap.action)
        case PanelAct.BACK:
            composer.back()
    return tap.act is PanelAct.WITHDRAW


async def table_awaiting_text(_: object, request: Request) -> dict[str, Table] | bool:
    """The game in which the user last asked to write something."""
    user = request.user_id
    awaited = [
        table
        for table in request.tables.of_user(user)
        if user in table.unfinished_orders and table.unfinished_orders[user].awaits_text
    ]
    return {"table": max(awaited, key=lambda table: table.unfinished_orders[user].touched_at)} if awaited else False


async def write(message: Message, request: Request, table: Table) -> None:
    user = request.user_id
    async with request.change(table) as change:
        order = change.table.unfinished_order(user)
        if order is None:
            change.drop_unfinished_order(user)
            request.reply(request.words("draft-lapsed"), secret=True)
        else:
            Composer(change, user, order.seat).write((message.text or "").strip())


async def ballot_tap(_: object, request: Request, callback_data: BallotTap) -> None:
    tap = callback_data
    async with request.change(request.table(tap.game), turn=tap.turn) as change:
        seat = own_seat(change, request)
        if not any(action.on_ballot and action.id == tap.action for action in change.pack.actions):
            raise Denied("denied-expired")
        try:
            request.toast(_vote(change, seat, tap, request.words))
        except Refusal as refusal:
            # Whoever is secretly kept from voting must not be called idle for it.
            activity.note_activity(change, seat, in_the_open=True)
            request.refuse(refusal)


def _vote(change: Change, seat: Seat, tap: BallotTap, words: Words) -> str:
    action = form_for(change.pack, change.game, seat, tap.action).action
    if tap.withdraws:
        orders.withdraw_vote(change, seat)
        return words.plain("toast-vote-withdrawn")
    args = (unpack_value(tap.value),) if tap.value else ()
    orders.give(change, Give(seat, tap.action, args))
    narrator = Narrator(change.pack, words.language, change.table.names)
    voted = words.plain("toast-voted", choice=phase.ballot_label(narrator, action, args))
    # The ballot's own tally lags, to spare the group's messages. An answer to a tap is free.
    alike = sum((vote.action, vote.args) == (tap.action, args) for vote in ballot_orders(change.pack, change.game))
    return f"{voted} · {words.plain('toast-votes-so-far', count=alike)}" if alike > 1 else voted


async def hurry_tap(_: object, request: Request, callback_data: HurryTap) -> None:
    async with request.change(request.table(callback_data.game), turn=callback_data.turn) as change:
        hurry.hurry(change, own_seat(change, request))
        if change.table.turn == callback_data.turn:
            count, needed = len(change.table.attachment(hurry.Hurried).seats), hurry.votes_to_hurry(change.table)
            request.toast(request.words.plain("toast-hurried", count=count, needed=needed))


def own_seat(change: Change, request: Request) -> Seat:
    seat = change.table.seat_of(request.user_id)
    if seat is None:
        raise Denied("denied-not-seated")
    return seat

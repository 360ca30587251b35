"""Taps on a panel, in private or in the group."""

from tgmafia.engine import Give, Order, Refusal, action_of
from tgmafia.features.game import typed_words
from tgmafia.features.game.ballot_handlers import vote_toast
from tgmafia.features.game.buttons import PanelAct, PanelTap, mark_of
from tgmafia.features.game.items import GroupPanelMessage
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.hosting.play.composing import Composer
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import activity
from tgmafia.telegram.keyboards import unpack_value
from tgmafia.telegram.request import Request
from tgmafia.telegram.sending.allowances import Priority
from tgmafia.texts import plain

# Calls of a group's minute that panels shown there leave to its ballot and its pin.
_LEFT_TO_THE_GAME = 6


async def panel_tap(_: object, request: Request, callback_data: PanelTap) -> None:
    tap = callback_data
    async with request.change(request.table(tap.game)) as change:
        composer = Composer(change, request.user_id, tap.seat)
        if tap.turn != change.table.turn:
            request.refuse(Denied("denied-expired"))
            change.show_panel(tap.seat, viewer=request.user_id, rank=Rank.REFRESH)
        else:
            _press_and_answer(request, change, composer, tap)
        if request.ephemeral_id:
            show_in_group(request, change)


def _press_and_answer(request: Request, change: Change, composer: Composer, tap: PanelTap) -> None:
    try:
        is_saved = _press(change, composer, tap, request.user_id)
    except Refusal as refusal:
        if change.steps or not any(action.id == tap.action for action in change.pack.ballot_actions):
            raise
        # Whoever is secretly kept from voting must not be called idle for it.
        activity.note_activity(change, tap.seat, in_the_open=True)
        request.refuse(refusal)
        return
    given = change.steps[-1][0] if is_saved and change.steps else None
    order = Order(given.seat, given.action, given.args) if isinstance(given, Give) else None
    if order and action_of(change.pack, change.game, order).on_ballot:
        request.toast(vote_toast(change, order, request.words))
    elif is_saved:
        request.toast(request.words.plain("toast-saved"))


def _press(change: Change, composer: Composer, tap: PanelTap, user: int) -> bool:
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
        case PanelAct.REMOVE:
            composer.remove(_named_order(change, tap))
        case _:
            _browse(change, composer, tap, user)
    return tap.act in (PanelAct.WITHDRAW, PanelAct.REMOVE)


def _browse(change: Change, composer: Composer, tap: PanelTap, user: int) -> None:
    match tap.act:
        case PanelAct.MOVES | PanelAct.CHANGE:
            composer.change(_named_order(change, tap) if tap.value else None)
        case PanelAct.FINISH:
            composer.finish_early(tap.action, tap.position)
        case PanelAct.CAPTION:
            composer.ask_for_caption(tap.action, _named_order(change, tap) if tap.value else None)
        case PanelAct.BACK:
            composer.back()
        case PanelAct.USE_WORDS:
            text = typed_words.take_held_words(change, user)
            if tap.action:
                composer.use_words(tap.action, text)


def _named_order(change: Change, tap: PanelTap) -> Order:
    for order in change.game.orders_of(tap.seat):
        if mark_of(order) == tap.value and not order.final:
            return order
    raise Denied("denied-outdated")


async def my_panel_tap(_: object, request: Request) -> None:
    user = request.user_id
    own = [table for table in request.tables.holding(user) if table.is_running]
    if not request.is_private:
        own = [table for table in own if (table.group, table.topic) == (request.group, request.topic)]
    if not own:
        raise Denied("denied-not-playing" if request.is_private else "denied-not-seated")
    has_room = not request.is_private and await _may_show_in_group(request)
    for table in own:
        async with request.change(table) as change:
            if has_room:
                show_in_group(request, change)
            elif seat := change.table.seat_of(user):
                change.show_panel(seat, fresh=True)
                if not request.is_private:
                    face = change.pack.card(change.game, change.game.player(seat)).face
                    role = plain(change.table.narrator(change.pack, request.words.language).role(face))
                    request.toast(request.words.plain("toast-move-in-private", role=role), alert=True)


async def _may_show_in_group(request: Request) -> bool:
    runtime, chat_id = request.runtime, request.runtime.groups.chat_of(request.group)
    has_room = runtime.scheduler.room(Priority.SCREEN, chat_id) > _LEFT_TO_THE_GAME
    return has_room and await runtime.ephemeral.is_allowed(chat_id)


def show_in_group(request: Request, change: Change) -> None:
    item = GroupPanelMessage(request.user_id, request.ephemeral_id)
    change.post(GROUP, item, f"panel-of:{request.user_id}", rank=Rank.UPDATE)

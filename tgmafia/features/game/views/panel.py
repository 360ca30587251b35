"""A seat's private message for one phase: what he was told, his standing orders, and his picker."""

from tgmafia.engine import Seat, rooms_of, team_orders
from tgmafia.features.game.views.card import digest_buttons
from tgmafia.features.game.views.facts import private_facts
from tgmafia.features.game.views.picker import Picker
from tgmafia.hosting.outbox.items import PanelMessage
from tgmafia.hosting.outbox.recipients import MASTER
from tgmafia.hosting.play.orders import Replaced
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.wording import deadline_line, describe_order
from tgmafia.texts import Html, bold, lines, paragraphs, show_name


async def panel_view(context: RenderContext, item: PanelMessage) -> Outgoing | None:
    table, narrator, words = context.table, context.narrator, context.words
    title = words("panel-title", phase=bold(narrator.phase(item.phase, item.round)), group=show_name(table.title))
    entries = [
        entry
        for entry in await context.told(item.opening_step)
        # What the deal told him is on his card.
        if entry.turn and entry.turn + entry.closes == item.turn
    ]
    news = narrator.facts(private_facts(entries, item.seat), item.turn)
    if not table.is_running or item.turn != table.turn or context.game.player(item.seat).removed:
        # A panel that is already out has what opened the phase, but may lack what he was told since.
        # One that was to be replaced may have been deleted just before a crash.
        is_out = context.pages and not context.row.fresh
        unseen = private_facts((entry for entry in entries if not (is_out and entry.closes)), item.seat)
        return Outgoing(paragraphs(title, news), secret=True) if news and unseen else None
    question, buttons = Picker(context, item.seat).show()
    is_for_master = context.row.recipient == MASTER
    text = paragraphs(
        title,
        words("panel-on-behalf", player=narrator.player(item.seat)) if is_for_master else None,
        news,
        narrator.remarks(context.pack.reminders(context.game, context.game.player(item.seat))),
        _teammates_picks(context, item.seat),
        _standing_orders(context, item.seat),
        question,
        deadline_line(table, words) if buttons else None,
    )
    if text == title:
        text = paragraphs(title, words("panel-nothing"))
    is_composing = table.unfinished_order(context.address.chat_id) is not None
    return Outgoing(text, buttons if is_composing else buttons + digest_buttons(context), secret=True)


def _standing_orders(context: RenderContext, seat: Seat) -> Html:
    words, game = context.words, context.game
    replaced = context.table.attachment(Replaced).orders.get(seat, ())
    saved = [words("panel-saved", order=describe_order(context, order)) for order in game.orders_of(seat)]
    return lines(
        *saved,
        *(words("panel-replaced", order=describe_order(context, order, with_text=False)) for order in replaced),
        words("panel-passed") if seat in game.passed and not saved else None,
    )


def _teammates_picks(context: RenderContext, seat: Seat) -> Html:
    picks = [
        context.words(
            "panel-pick",
            player=context.narrator.player(order.seat),
            order=describe_order(context, order, with_text=False),
        )
        for room in rooms_of(context.pack, context.game, seat)
        for order in team_orders(context.pack, context.game, room)
        if order.seat != seat
    ]
    return lines(*picks)

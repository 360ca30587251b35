"""A seat's private message for one phase: what he was told, his standing orders, and his picker."""

from tgmafia.engine import Order, Seat, action_of, rooms_of, team_orders
from tgmafia.hosting.posts import MASTER, PanelPost
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.views.card import digest_buttons
from tgmafia.telegram.views.parts import deadline_line, private_facts
from tgmafia.telegram.views.picker import Picker
from tgmafia.texts import Html, bold, lines, paragraphs, show_name


async def panel_view(parcel: Parcel, post: PanelPost) -> Outgoing | None:
    table, narrator, words = parcel.table, parcel.narrator, parcel.words
    title = words("panel-title", phase=bold(narrator.phase(post.phase, post.round)), group=show_name(table.title))
    entries = [
        entry
        for entry in await parcel.told(post.opening_step)
        # What the deal told him is on his card.
        if entry.turn and entry.turn + entry.closes == post.turn
    ]
    news = narrator.facts(private_facts(entries, post.seat), post.turn)
    if not table.is_running or post.turn != table.turn or parcel.game.player(post.seat).removed:
        # A panel that is already out has what opened the phase, but may lack what he was told since.
        # One that was to be replaced may have been deleted just before a crash.
        is_out = parcel.pages and not parcel.letter.fresh
        unseen = private_facts((entry for entry in entries if not (is_out and entry.closes)), post.seat)
        return Outgoing(paragraphs(title, news), secret=True) if news and unseen else None
    question, buttons = Picker(parcel, post.seat).show()
    is_for_master = parcel.letter.recipient == MASTER
    text = paragraphs(
        title,
        words("panel-on-behalf", player=narrator.player(post.seat)) if is_for_master else None,
        news,
        narrator.remarks(parcel.pack.reminders(parcel.game, parcel.game.player(post.seat))),
        _teammates_picks(parcel, post.seat),
        _standing_orders(parcel, post.seat),
        question,
        deadline_line(table, words) if buttons else None,
    )
    if text == title:
        text = paragraphs(title, words("panel-nothing"))
    is_composing = table.draft_of(parcel.address.chat_id) is not None
    return Outgoing(text, buttons if is_composing else buttons + digest_buttons(parcel), secret=True)


def describe_order(parcel: Parcel, order: Order, *, with_text: bool = True) -> Html:
    action = action_of(parcel.pack, parcel.game, order)
    return parcel.narrator.order(parcel.game, order.seat, action, order.args, order.text if with_text else "")


def _standing_orders(parcel: Parcel, seat: Seat) -> Html:
    words, game = parcel.words, parcel.game
    replaced = parcel.table.replaced.get(seat, ())
    saved = [words("panel-saved", order=describe_order(parcel, order)) for order in game.orders_of(seat)]
    return lines(
        *saved,
        *(words("panel-replaced", order=describe_order(parcel, order, with_text=False)) for order in replaced),
        words("panel-passed") if seat in game.passed and not saved else None,
    )


def _teammates_picks(parcel: Parcel, seat: Seat) -> Html:
    picks = [
        parcel.words(
            "panel-pick",
            player=parcel.narrator.player(order.seat),
            order=describe_order(parcel, order, with_text=False),
        )
        for room in rooms_of(parcel.pack, parcel.game, seat)
        for order in team_orders(parcel.pack, parcel.game, room)
        if order.seat != seat
    ]
    return lines(*picks)

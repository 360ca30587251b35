"""The host's panel. It shows only what the whole group knows, so it is the same for everyone."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData
from msgspec import field

from tgmafia.engine import Seat
from tgmafia.features import substitutes
from tgmafia.hosting.outbox.items import OutboxItem
from tgmafia.hosting.play.seats import can_play
from tgmafia.hosting.table import Occupant, Table
from tgmafia.telegram.keyboards import Button, Screen, Style, button, choice_rows, keyboard
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.wording import host_name
from tgmafia.texts import lines, paragraphs, plain, show_name


class HostAct(StrEnum):
    HOME = "home"
    PAUSE = "pause"
    RESUME = "resume"
    EXTEND = "extend"
    CLOSE = "close"
    PERSON = "person"
    REMOVE = "remove"
    OFFER = "offer"
    KEEP = "keep"
    COMPUTER = "computer"
    HAND_OVER = "hand"


class HostTap(CallbackData, prefix="host"):
    game: str
    act: HostAct
    turn: int = 0
    seat: int = 0
    user: int = 0
    """Who was in the seat when the button was drawn, since seats change hands. A computer player is 0."""


class HostPanelMessage(OutboxItem, frozen=True, tag="HostPanelPost"):
    person: Occupant | None = field(name="person", default=None)
    """Whose page is open. He need not have a seat."""


def seats_in_play(table: Table) -> list[Seat]:
    """Those who are out count too, since in some packs they go on moving."""
    seats = range(1, len(table.occupants) + 1)
    return [seat for seat in seats if not (table.game and table.game.player(seat).removed)]


def close_button(context: RenderContext, tap: CallbackData) -> Button:
    phase = context.narrator.phase(context.game.phase, context.game.round)
    return button(context.words.plain("host-close", phase=phase), tap)


async def host_panel_view(context: RenderContext, item: HostPanelMessage) -> Outgoing:
    table, words = context.table, context.words
    title = words("host-title", group=show_name(table.title))
    if table.ending:
        return Outgoing(lines(title, words("refusal-over")))
    text, rows = _person_page(context, item.person) if item.person else _home(context)
    return Outgoing(paragraphs(title, text), rows, silent=True)


def _home(context: RenderContext) -> Screen:
    table, words = context.table, context.words

    def tap(key: str, act: HostAct) -> Button:
        return button(words.plain(key), HostTap(game=table.id, act=act))

    players = [
        button(
            plain(context.narrator.entry(seat)),
            HostTap(game=table.id, act=HostAct.PERSON, seat=seat, user=table.occupant(seat).user or 0),
        )
        for seat in seats_in_play(table)
    ]
    host = host_name(table, words)
    text = paragraphs(
        lines(words("lobby-host", host=host), words("time-paused") if table.paused else None),
        words("host-hint"),
        words("host-fair-play") if table.game and table.counts else None,
    )
    pause = tap("host-resume", HostAct.RESUME) if table.paused else tap("host-pause", HostAct.PAUSE)
    close = close_button(context, HostTap(game=table.id, act=HostAct.CLOSE, turn=table.turn)) if table.game else None
    return text, keyboard([pause, tap("host-extend", HostAct.EXTEND)], [close], *choice_rows(players))


def _person_page(context: RenderContext, person: Occupant) -> Screen:
    table, words = context.table, context.words
    seat = next((seat for seat in seats_in_play(table) if _is_same(table.occupant(seat), person)), 0)

    def tap(key: str, act: HostAct, style: Style | None = None) -> list[Button]:
        return [button(words.plain(key), HostTap(game=table.id, act=act, seat=seat, user=person.user or 0), style)]

    rows = []
    if seat and table.game and can_play(table, context.pack, seat):
        is_offered = seat in substitutes.on_offer(table)
        rows.append(tap("host-keep", HostAct.KEEP) if is_offered else tap("host-offer", HostAct.OFFER))
        if person.user:
            rows.append(tap("host-computer", HostAct.COMPUTER))
    if person.user and not table.is_hosted_by(person.user):
        rows.append(tap("host-hand-over", HostAct.HAND_OVER))
    if seat:
        rows.append(tap("host-remove", HostAct.REMOVE, "danger"))
    name = context.narrator.player(seat) if seat else show_name(person.name)
    return words("host-person", name=name), [*rows, tap("button-back", HostAct.HOME)]


def _is_same(occupant: Occupant, person: Occupant) -> bool:
    """A user may have changed his name since he sat down."""
    return occupant.user == person.user if person.user else occupant == person

"""The game master's desk: every role and order."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from tgmafia.engine import Player
from tgmafia.features.host_tools.panel_views import close_button, seats_in_play
from tgmafia.hosting.outbox.items import OutboxItem
from tgmafia.telegram.keyboards import Button, button, choice_rows, keyboard
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.wording import deadline_line, describe_order
from tgmafia.texts import Html, bold, join, lines, paragraphs, plain, show_name

DESK_LINK = "desk-"


class DeskAct(StrEnum):
    PREVIEW = "preview"
    ORDER = "order"
    CLOSE = "close"


class DeskTap(CallbackData, prefix="desk"):
    game: str
    turn: int
    act: DeskAct
    seat: int = 0


class MasterMessage(OutboxItem, frozen=True, tag="MasterPost"):
    """Tells the group that the game has a game master."""


class DeskMessage(OutboxItem, frozen=True, tag="DeskPost"):
    pass


async def master_view(context: RenderContext, _: MasterMessage) -> Outgoing | None:
    table, words = context.table, context.words
    if table.host is None:
        return None
    # He may never have opened the private chat, since he did not have to join.
    to_desk = Button(words.plain("desk-open"), url=context.runtime.start_link(DESK_LINK + table.id))
    return Outgoing(words("desk-announcement", host=show_name(table.host.name)), [[to_desk]])


async def desk_view(context: RenderContext, _: DeskMessage) -> Outgoing:
    table, game, narrator, words = context.table, context.game, context.narrator, context.words
    title = words("desk-title", group=show_name(table.title))
    if table.ending:
        return Outgoing(lines(title, words("refusal-over")), secret=True, silent=True)

    def tap(act: DeskAct, seat: int = 0) -> DeskTap:
        return DeskTap(game=table.id, turn=game.turn, act=act, seat=seat)

    text = paragraphs(
        lines(title, bold(narrator.phase(game.phase, game.round)), deadline_line(table, words)),
        words("desk-hint"),
        lines(*(_seat_lines(context, player) for player in game.players)),
    )
    rows = keyboard(
        *choice_rows([button(plain(narrator.entry(seat)), tap(DeskAct.ORDER, seat)) for seat in seats_in_play(table)]),
        [button(words.plain("desk-preview"), tap(DeskAct.PREVIEW))],
        [close_button(context, tap(DeskAct.CLOSE))],
    )
    return Outgoing(text, rows, secret=True)


def _seat_lines(context: RenderContext, player: Player) -> Html:
    game, narrator, words = context.game, context.narrator, context.words
    side = narrator.word(player.side, "side") if player.side != context.pack.role(player.role).side else None
    line = join(" — ", (bold(narrator.entry(player.seat)), join(", ", (narrator.role(player.role), side))))
    return lines(
        line if player.alive and not player.removed else words("result-fallen", line=line),
        *(words("desk-order", order=describe_order(context, order)) for order in game.orders_of(player.seat)),
        words("desk-passed") if player.seat in game.passed else None,
    )

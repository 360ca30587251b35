"""What the game master is shown: every role and order, and how the phase would end."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData
from msgspec import field

from tgmafia.engine import ClosePhase, Player, step
from tgmafia.hosting.posts import Post
from tgmafia.telegram.hosts.panel import close_button, seats_in_play
from tgmafia.telegram.messages import Button, Outgoing, button, keyboard
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.views.panel import describe_order
from tgmafia.telegram.views.parts import choice_rows, deadline_line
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


class MasterPost(Post, frozen=True, tag="MasterPost"):
    """Tells the group that the game has a game master."""


class DeskPost(Post, frozen=True, tag="DeskPost"):
    pass


class PreviewPost(Post, frozen=True, tag="PreviewPost"):
    turn: int = field(name="turn")


async def master_view(parcel: Parcel, _: MasterPost) -> Outgoing | None:
    table, words = parcel.table, parcel.words
    if table.host is None:
        return None
    # He may never have opened the private chat, since he did not have to join.
    to_desk = Button(words.plain("desk-open"), url=parcel.services.start_link(DESK_LINK + table.id))
    return Outgoing(words("desk-announcement", host=show_name(table.host.name)), [[to_desk]])


async def desk_view(parcel: Parcel, _: DeskPost) -> Outgoing:
    table, game, narrator, words = parcel.table, parcel.game, parcel.narrator, parcel.words
    title = words("desk-title", group=show_name(table.title))
    if table.ending:
        return Outgoing(lines(title, words("refusal-over")), secret=True, silent=True)

    def tap(act: DeskAct, seat: int = 0) -> DeskTap:
        return DeskTap(game=table.id, turn=game.turn, act=act, seat=seat)

    text = paragraphs(
        lines(title, bold(narrator.phase(game.phase, game.round)), deadline_line(table, words)),
        words("desk-hint"),
        lines(*(_seat_lines(parcel, player) for player in game.players)),
    )
    rows = keyboard(
        *choice_rows([button(plain(narrator.entry(seat)), tap(DeskAct.ORDER, seat)) for seat in seats_in_play(table)]),
        [button(words.plain("desk-preview"), tap(DeskAct.PREVIEW))],
        [close_button(parcel, tap(DeskAct.CLOSE))],
    )
    return Outgoing(text, rows, secret=True)


def _seat_lines(parcel: Parcel, player: Player) -> Html:
    game, narrator, words = parcel.game, parcel.narrator, parcel.words
    side = narrator.word(player.side, "side") if player.side != parcel.pack.role(player.role).side else None
    line = join(" — ", (bold(narrator.entry(player.seat)), join(", ", (narrator.role(player.role), side))))
    return lines(
        line if player.alive and not player.removed else words("result-fallen", line=line),
        *(words("desk-order", order=describe_order(parcel, order)) for order in game.orders_of(player.seat)),
        words("desk-passed") if player.seat in game.passed else None,
    )


async def preview_view(parcel: Parcel, post: PreviewPost) -> Outgoing | None:
    table, game, narrator, words = parcel.table, parcel.game, parcel.narrator, parcel.words
    if table.ending or post.turn != game.turn:
        return None
    done = step(parcel.pack, game, ClosePhase())
    public = narrator.facts((fact for fact in done.facts if fact.is_public), game.turn)
    private = [
        lines(words("desk-preview-private", players=narrator.players(audience)), narrator.facts(told, game.turn))
        for audience in dict.fromkeys(fact.to for fact in done.facts)
        if isinstance(audience, tuple) and audience and (told := [fact for fact in done.facts if fact.to == audience])
    ]
    text = paragraphs(
        words("desk-preview-title", phase=narrator.phase(game.phase, game.round), group=show_name(table.title)),
        lines(words("desk-preview-public"), public or words("desk-preview-nothing")),
        *private,
        lines(words("desk-preview-trace"), narrator.trace(done.trace)) if done.trace else None,
        words(f"outcome-{done.game.result.outcome}") if done.game.result else None,
    )
    return Outgoing(text, secret=True)

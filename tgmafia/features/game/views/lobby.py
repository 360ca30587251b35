"""The lobby: one message, edited in place."""

from typing import Any

from tgmafia.engine import Pack
from tgmafia.features.game.buttons import LobbyAct, LobbyTap
from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.lobby import lobby
from tgmafia.hosting.outbox.items import LobbyMessage
from tgmafia.hosting.table import Ending, Table
from tgmafia.telegram.keyboards import Button, Keyboard, button, in_rows, keyboard
from tgmafia.telegram.links import JOIN
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.wording import cast_line, deadline_line
from tgmafia.texts import Html, Narrator, Words, lines, paragraphs, show_name


async def lobby_view(context: RenderContext, _: LobbyMessage) -> Outgoing:
    table, words = context.table, context.words
    rules = show_name(table.setup) if table.setup else words("pack")
    if table.game:
        return Outgoing(words("lobby-begun", pack=rules, count=len(table.occupants)))
    if table.ending:
        return Outgoing(words("lobby-too-few" if table.ending is Ending.TOO_FEW else "lobby-cancelled"))
    host = show_name(table.host.name) if table.host else words("name-anonymous-admin")
    text = paragraphs(
        lines(words("lobby-title", pack=rules), words("pack.blurb")),
        lines(
            words("lobby-master" if table.has_master else "lobby-host", host=host), words(f"pace-{table.pace}.about")
        ),
        players_section(table, context.pack, context.narrator),
        _deal(context),
        deadline_line(table, words),
    )
    return Outgoing(text, await _buttons(context))


def players_section(table: Table, pack: Pack[Any], narrator: Narrator) -> Html:
    words = narrator.words
    count, most = len(table.occupants), lobby.sizes(table, pack)[-1]
    if not count:
        return words("lobby-empty")
    return lines(words("lobby-players", count=count, most=most), *map(narrator.entry, range(1, count + 1)))


def _deal(context: RenderContext) -> Html:
    table, pack = context.table, context.pack
    least, count = lobby.sizes(table, pack)[0], len(table.occupants)
    size = max(least, count)
    roles = cast_line(context.narrator, table.cast or pack.cast(size, lobby.options_of(table, pack)))
    needed = context.words("lobby-needed", missing=least - count) if count < least else None
    return lines(context.words("lobby-deal", count=size, roles=roles), needed)


async def _buttons(context: RenderContext) -> Keyboard:
    table, words = context.table, context.words

    def tap(label: str, act: LobbyAct, choice: str = "", *, chosen: bool = False) -> Button:
        return button(f"✓ {label}" if chosen else label, LobbyTap(game=table.id, act=act, choice=choice))

    default = context.runtime.settings.default_pack
    packs = [
        tap(
            Words(words.language, pack).plain("pack"),
            LobbyAct.PACK,
            name,
            chosen=name == table.pack and not table.setup,
        )
        for name, pack in sorted(context.runtime.packs.items(), key=lambda entry: entry[0] != default)
    ]
    return keyboard(
        [Button(words.plain("button-join"), url=context.runtime.start_link(JOIN + table.id), style="success")],
        [tap(words.plain("button-leave"), LobbyAct.LEAVE), tap(words.plain("button-begin"), LobbyAct.BEGIN)],
        *in_rows(packs, 2),
        *await context.more_buttons("lobby"),
        [tap(words.plain(f"pace-{pace}"), LobbyAct.PACE, pace, chosen=pace is table.pace) for pace in Pace],
        [tap(words.plain("button-master"), LobbyAct.MASTER, chosen=table.has_master) if table.host else None],
    )

"""The lobby: one message, edited in place."""

from typing import Any

from tgmafia.engine import Pack
from tgmafia.hosting import lobby
from tgmafia.hosting.groups import Pace
from tgmafia.hosting.posts import LobbyPost
from tgmafia.hosting.table import Ending, Table
from tgmafia.telegram.messages import Button, Keyboard, Outgoing, button, in_rows, keyboard
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.taps import JOIN, LobbyAct, LobbyTap
from tgmafia.telegram.views.parts import cast_line, deadline_line
from tgmafia.texts import Html, Narrator, Words, lines, paragraphs, show_name


async def lobby_view(parcel: Parcel, _: LobbyPost) -> Outgoing:
    table, words = parcel.table, parcel.words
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
        players_section(table, parcel.pack, parcel.narrator),
        _deal(parcel),
        deadline_line(table, words),
    )
    return Outgoing(text, await _buttons(parcel))


def players_section(table: Table, pack: Pack[Any], narrator: Narrator) -> Html:
    words = narrator.words
    count, most = len(table.occupants), lobby.sizes(table, pack)[-1]
    if not count:
        return words("lobby-empty")
    return lines(words("lobby-players", count=count, most=most), *map(narrator.entry, range(1, count + 1)))


def _deal(parcel: Parcel) -> Html:
    table, pack = parcel.table, parcel.pack
    least, count = lobby.sizes(table, pack)[0], len(table.occupants)
    size = max(least, count)
    roles = cast_line(parcel.narrator, table.cast or pack.cast(size, lobby.options_of(table, pack)))
    needed = parcel.words("lobby-needed", missing=least - count) if count < least else None
    return lines(parcel.words("lobby-deal", count=size, roles=roles), needed)


async def _buttons(parcel: Parcel) -> Keyboard:
    table, words = parcel.table, parcel.words

    def tap(label: str, act: LobbyAct, choice: str = "", *, chosen: bool = False) -> Button:
        return button(f"✓ {label}" if chosen else label, LobbyTap(game=table.id, act=act, choice=choice))

    default = parcel.services.venue.settings.default_pack
    packs = [
        tap(
            Words(words.language, pack).plain("pack"),
            LobbyAct.PACK,
            name,
            chosen=name == table.pack and not table.setup,
        )
        for name, pack in sorted(parcel.services.venue.packs.items(), key=lambda entry: entry[0] != default)
    ]
    return keyboard(
        [Button(words.plain("button-join"), url=parcel.services.start_link(JOIN + table.id), style="success")],
        [tap(words.plain("button-leave"), LobbyAct.LEAVE), tap(words.plain("button-begin"), LobbyAct.BEGIN)],
        *in_rows(packs, 2),
        *await parcel.more_buttons("lobby"),
        [tap(words.plain(f"pace-{pace}"), LobbyAct.PACE, pace, chosen=pace is table.pace) for pace in Pace],
        [tap(words.plain("button-master"), LobbyAct.MASTER, chosen=table.has_master) if table.host else None],
    )

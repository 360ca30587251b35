"""The lobby: one pinned message, edited in place."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from tgmafia.engine import Pack, Seat, SetupPack
from tgmafia.features import achievements, setups
from tgmafia.features.game.buttons import LobbyAct, LobbyTap
from tgmafia.features.game.durations import duration
from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.lobby import last_call, lobby, reserving
from tgmafia.hosting.outbox.items import LobbyMessage
from tgmafia.hosting.table import Ending, Table
from tgmafia.hosting.timing.pace import HOUR, live_length
from tgmafia.telegram.keyboards import Button, Keyboard, button, in_rows, keyboard, ticked
from tgmafia.telegram.links import JOIN
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.wording import cast_line, deadline_line, host_name
from tgmafia.texts import Html, Narrator, Words, join, lines, paragraphs, show_name

# A longer list is run together, or it would push the rest off a phone's screen.
_MOST_LINES = 10


async def lobby_view(context: RenderContext, _: LobbyMessage) -> Outgoing:
    table, words = context.table, context.words
    rules = show_name(table.setup) if table.setup else words("pack")
    if table.game:
        begun = words("lobby-begun", pack=rules, count=len(table.occupants))
        return Outgoing(lines(begun, None if table.counts else words("lobby-practice")))
    if table.ending:
        return Outgoing(words("lobby-too-few" if table.ending is Ending.TOO_FEW else "lobby-cancelled"))
    host = host_name(table, words)
    runtime, is_practice = context.runtime, len(table.humans) < len(table.occupants)
    is_last_call = not table.paused and runtime.clock.now() >= last_call.starts_at(table, runtime.settings.time_scale)
    titles = await achievements.titles_at(runtime, table, words.language)
    text = paragraphs(
        _last_call(context) if is_last_call else None,
        lines(words("lobby-title", pack=rules), _blurb(context)),
        players_section(table, context.pack, context.narrator, titles),
        _deal(context),
        words("lobby-practice") if is_practice and not table.settings.practice_counts else None,
        lines(words("lobby-master" if table.has_master else "lobby-host", host=host), _pace(context)),
        # Next to the buttons, which is all that a small screen shows of a long message.
        lines(deadline_line(table, words), None if reserving.is_reserved(table) else words("lobby-how-to-join")),
    )
    return Outgoing(text, await _buttons(context), pinned=True, silent=bool(context.pages) and not is_last_call)


def closed_call(context: RenderContext, rows: Keyboard | None = None) -> Outgoing | None:
    """What a call turns into once its lobby has closed. One that has not gone out by then never does."""
    table = context.table
    text = context.words("lobby-call-begun" if table.game else "lobby-call-off", group=show_name(table.title))
    return Outgoing(text, rows or []) if context.pages else None


def join_button(runtime: Runtime, words: Words, table: Table) -> Button:
    return Button(words.plain("button-join"), url=runtime.start_link(JOIN + table.id), style="success")


def leave_button(words: Words, table: Table) -> Button:
    return button(words.plain("button-leave"), LobbyTap(game=table.id, act=LobbyAct.LEAVE))


def players_section(
    table: Table, pack: Pack[Any], narrator: Narrator, titles: Mapping[Seat, Html] | None = None
) -> Html:
    words = narrator.words
    count, most = len(table.occupants), lobby.sizes(table, pack)[-1]
    if not count:
        return words("lobby-empty")
    named = (join(" — ", (narrator.entry(seat), (titles or {}).get(seat))) for seat in range(1, count + 1))
    entries = join("\n" if count <= _MOST_LINES else " · ", named)
    return lines(words("lobby-players", count=count, most=most), entries)


def _last_call(context: RenderContext) -> Html:
    table = context.table
    can_begin = table.humans and not lobby.missing(table, context.pack)
    return context.words("lobby-last-call" if can_begin else "lobby-last-call-too-few")


def _pace(context: RenderContext) -> Html:
    table, words = context.table, context.words
    if table.pace is Pace.DAILY:
        times = ", ".join(f"{hour:02}:00" for hour in sorted(table.settings.closing_hours))
        zone = datetime.fromtimestamp(table.opened_at, ZoneInfo(table.settings.time_zone)).tzname() or ""
        return words("pace-daily.about", times=times, zone=zone)
    if table.pace is Pace.SLOW:
        return words("pace-slow.about", length=duration(words, table.settings.slow_hours * HOUR))
    lengths = [live_length(table, phase) for phase in context.pack.phases]
    least, most = duration(words, min(lengths)), duration(words, max(lengths))
    return words("pace-live.even", length=most) if least == most else words("pace-live.about", least=least, most=most)


def _blurb(context: RenderContext) -> Html:
    pack, setup = context.pack, context.table.own_setup
    if not (setup and isinstance(pack, SetupPack)):
        return context.words("pack.blurb")
    stock = setups.stock_id(pack, setup)
    return context.words(f"stock-{stock}.about" if stock else "lobby-own-setup")


def _deal(context: RenderContext) -> Html:
    table, pack, words = context.table, context.pack, context.words
    missing, options = lobby.missing(table, pack), lobby.options_of(table, pack)
    size = len(table.occupants) + missing
    if isinstance(pack, SetupPack):
        dealt = setups.summary(pack, words.language, size, options)
    else:
        dealt = words(
            "lobby-deal", count=size, roles=cast_line(context.narrator, table.cast or pack.cast(size, options))
        )
    return lines(dealt, words("lobby-needed", missing=missing) if missing else None)


async def _buttons(context: RenderContext) -> Keyboard:
    table, words = context.table, context.words

    def tap(label: str, act: LobbyAct, choice: str = "", *, chosen: bool = False) -> Button:
        return button(ticked(label, chosen), LobbyTap(game=table.id, act=act, choice=choice))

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
        [join_button(context.runtime, words, table)],
        [leave_button(words, table), tap(words.plain("button-begin"), LobbyAct.BEGIN)],
        *in_rows([] if reserving.is_reserved(table) or setups.lists_setups(table, context.pack) else packs, 2),
        *await context.more_buttons("lobby"),
        *in_rows(
            [tap(words.plain(f"pace-{pace}"), LobbyAct.PACE, pace, chosen=pace is table.pace) for pace in Pace], 2
        ),
        [tap(words.plain("button-master"), LobbyAct.MASTER, chosen=table.has_master) if table.host else None],
    )

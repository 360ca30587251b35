"""The notice of a new lobby, and the menu of a standing call."""

from datetime import datetime

from tgmafia.features.game import closed_call, join_button
from tgmafia.features.next_game import queries
from tgmafia.features.next_game.buttons import CallAct, CallTap
from tgmafia.features.next_game.notices import NextGameMessage, StandingCallMessage
from tgmafia.features.next_game.queries import StandingCall
from tgmafia.telegram.keyboards import Button, Keyboard, button, in_rows
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.wording import deadline_line, zone_label
from tgmafia.texts import Html, Words, lines, show_name

CAPS = (1, 2, 3, 5, 10, 20)


async def next_game_view(context: RenderContext, _: NextGameMessage) -> Outgoing | None:
    stay_on = call_button(context.words, "next-stay-on", context.table.group, CallAct.ON, is_on_a_call=True)
    return _notice(context, [[stay_on]])


async def standing_call_view(context: RenderContext, _: StandingCallMessage) -> Outgoing | None:
    group, words = context.table.group, context.words
    call = (await queries.standing_of(context.runtime.db, context.address.chat_id or 0)).get(group)
    if not (call and call.is_on):
        again = call_button(words, "next-button-again", group, CallAct.ON)
        return Outgoing(words("next-stopped"), [[again]]) if context.pages else None
    settings = call_button(words, "next-button-settings", group, CallAct.SHOW, is_on_a_call=True)
    return _notice(context, [[settings], [call_button(words, "next-button-stop", group, CallAct.OFF)]])


def _notice(context: RenderContext, more: Keyboard) -> Outgoing | None:
    table, words = context.table, context.words
    if not table.in_lobby:
        return closed_call(context, more)
    text = lines(words("next-notice", group=show_name(table.title), pack=words("pack")), deadline_line(table, words))
    return Outgoing(text, [[join_button(context.runtime, words, table)], *more])


def call_button(words: Words, key: str, group: int, act: CallAct, *, is_on_a_call: bool = False) -> Button:
    return button(words.plain(key), CallTap(group=group, act=act, is_on_a_call=is_on_a_call))


def menu(words: Words, call: StandingCall, local: datetime) -> tuple[Html, Keyboard]:
    quiet = words("next-quiet", start=_hour(call.quiet_from), end=_hour(call.quiet_until), zone=zone_label(local))
    text = lines(
        words("next-standing", group=show_name(call.title), cap=call.daily_cap),
        words("next-never-quiet") if call.quiet_from == call.quiet_until else quiet,
    )
    return text, [
        [
            call_button(words, "next-button-quiet", call.group, CallAct.ASK_START),
            call_button(words, "next-button-cap", call.group, CallAct.ASK_CAP),
        ],
        [call_button(words, "next-button-stop", call.group, CallAct.OFF)],
    ]


def question(words: Words, tap: CallTap, local: datetime) -> tuple[Html, Keyboard]:
    group, back = tap.group, [call_button(words, "button-back", tap.group, CallAct.SHOW)]
    if tap.act is CallAct.ASK_CAP:
        caps = [button(str(cap), CallTap(group=group, act=CallAct.CAP, first=cap)) for cap in CAPS]
        return words("next-ask-cap"), [caps, back]
    if tap.act is CallAct.ASK_START:
        starts = [button(_hour(hour), CallTap(group=group, act=CallAct.ASK_END, first=hour)) for hour in range(24)]
        none = [call_button(words, "next-button-no-quiet", group, CallAct.QUIET)]
        return words("next-ask-start", time=f"{local:%H:%M}"), [*in_rows(starts, 4), none, back]
    hours = [(tap.first + later) % 24 for later in range(1, 24)]
    ends = [
        button(_hour(hour), CallTap(group=group, act=CallAct.QUIET, first=tap.first, second=hour)) for hour in hours
    ]
    return words("next-ask-end", start=_hour(tap.first)), [*in_rows(ends, 4), back]


def _hour(hour: int) -> str:
    return f"{hour:02}:00"

"""/mod: the measures as buttons, for a player who has no message to reply to."""

from tgmafia.features import money
from tgmafia.features.moderation import queries
from tgmafia.features.moderation.buttons import LogTap, PlayerTap
from tgmafia.features.moderation.handlers import impose, table_words
from tgmafia.features.moderation.sanctions import Measure, Moderation
from tgmafia.features.moderation.wording import term
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Table
from tgmafia.hosting.timing.pace import DAY, HOUR
from tgmafia.telegram.keyboards import Keyboard, Screen, button, choice_rows, keyboard
from tgmafia.telegram.request import Request
from tgmafia.texts import Words, bold, show_name


async def open_panel(_: object, request: Request) -> None:
    await request.require_admin(request.group)
    table = request.tables.at(request.group, request.topic)
    if table is None and (last := await queries.last_game(request.runtime.db, request.group)):
        table = await request.tables.find(last)
    if table is None or not table.humans:
        raise Denied("denied-mod-nobody")
    request.reply(*_players(request.words, table))


async def panel_tap(moderation: Moderation, _: object, request: Request, callback_data: PlayerTap) -> None:
    await request.require_admin(request.group)
    tap, table = callback_data, await request.tables.find(callback_data.game)
    if table is None or table.group != request.group or (tap.measure is Measure.KICK and table.ending):
        raise Denied("denied-expired")
    if tap.user is None:
        request.edit(*_players(await table_words(request), table))
        return
    seat = table.seat_of(tap.user)
    if seat is None:
        raise Denied("denied-mod-no-seat")
    name = table.occupant(seat).name
    if tap.measure:
        await impose(request, moderation, tap.measure, tap.user, name, seconds=tap.seconds)
        return
    words = await table_words(request)
    warnings = await queries.standing(request.runtime.db, table.group, tap.user, Measure.WARN)
    text = words("mod-player", name=bold(show_name(name)), seat=seat, warnings=warnings)
    request.edit(text, _measures(words, table, tap.user, has_money=bool(money.money_packs(request.runtime))))


def _players(words: Words, table: Table) -> Screen:
    players = [
        button(f"{seat}. {table.occupant(seat).name}", PlayerTap(game=table.id, user=user))
        for seat, user in table.humans.items()
    ]
    rows = [*choice_rows(players), [button(words.plain("button-mod-log"), LogTap())]]
    return words("mod-panel-past") if table.ending else words("mod-panel"), rows


def _measures(words: Words, table: Table, user: int, *, has_money: bool) -> Keyboard:
    def tap(measure: Measure, seconds: int = 0) -> PlayerTap:
        return PlayerTap(game=table.id, user=user, measure=measure, seconds=seconds)

    is_playing = not table.ending and table.holds(user)
    return keyboard(
        [button(words.plain("button-mod-warn"), tap(Measure.WARN))],
        [button(words.plain("button-mod-kick"), tap(Measure.KICK), "danger") if is_playing else None],
        (
            button(words.plain("button-mod-ignore", term=term(words, seconds)), tap(Measure.IGNORE, seconds))
            for seconds in (HOUR, DAY)
        ),
        [button(words.plain("button-mod-reset"), tap(Measure.RESET)) if has_money else None],
        [button(words.plain("button-back"), PlayerTap(game=table.id))],
    )

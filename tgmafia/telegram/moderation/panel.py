"""/mod: the measures as buttons, for a player who has no message to reply to."""

from tgmafia.hosting import wallets
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.moderation import Measure, Moderation
from tgmafia.hosting.pace import DAY, HOUR
from tgmafia.hosting.table import Table
from tgmafia.storage import sanctions
from tgmafia.telegram.messages import Keyboard, button, keyboard
from tgmafia.telegram.moderation.measures import group_words, impose
from tgmafia.telegram.moderation.taps import LogTap, PlayerTap
from tgmafia.telegram.moderation.wording import term
from tgmafia.telegram.views.parts import choice_rows
from tgmafia.telegram.visit import Visit
from tgmafia.texts import Html, Words, bold, show_name


async def open_panel(_: object, visit: Visit) -> None:
    await visit.require_admin(visit.group)
    table = visit.tables.at(visit.group, visit.topic)
    if table is None and (last := await sanctions.last_game(visit.venue.db, visit.group)):
        table = await visit.tables.find(last)
    if table is None or not table.humans:
        raise Denied("denied-mod-nobody")
    visit.reply(*_players(visit.words, table))


async def panel_tap(moderation: Moderation, _: object, visit: Visit, callback_data: PlayerTap) -> None:
    await visit.require_admin(visit.group)
    tap, table = callback_data, await visit.tables.find(callback_data.game)
    if table is None or table.group != visit.group or (tap.measure is Measure.KICK and table.ending):
        raise Denied("denied-expired")
    if tap.user is None:
        visit.edit(*_players(await group_words(visit), table))
        return
    seat = table.seat_of(tap.user)
    if seat is None:
        raise Denied("denied-mod-no-seat")
    name = table.occupant(seat).name
    if tap.measure:
        await impose(visit, moderation, tap.measure, tap.user, name, seconds=tap.seconds)
        return
    words = await group_words(visit)
    warnings = await sanctions.standing(visit.venue.db, table.group, tap.user, Measure.WARN)
    text = words("mod-player", name=bold(show_name(name)), seat=seat, warnings=warnings)
    visit.edit(text, _measures(words, table, tap.user, has_money=bool(wallets.money_packs(visit.venue))))


def _players(words: Words, table: Table) -> tuple[Html, Keyboard]:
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

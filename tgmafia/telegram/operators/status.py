"""/status: the bot at a glance, and its paused games. An operator may be playing, so it shows no secret."""

from enum import StrEnum
from importlib.metadata import version

from aiogram.filters.callback_data import CallbackData

from tgmafia.hosting import conduct, phases
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Pause, Table
from tgmafia.storage import vitals
from tgmafia.telegram.messages import Keyboard, button
from tgmafia.telegram.operators.census import take_census
from tgmafia.telegram.visit import Visit
from tgmafia.texts import Html, Words, lines, paragraphs, show_name

MOST_LISTED = 10


class Act(StrEnum):
    REFRESH = "refresh"
    RESUME = "resume"
    ASK_TO_END = "ask"
    END = "end"


class StatusTap(CallbackData, prefix="ops"):
    act: Act
    game: str = ""


async def is_operator_in_private(_: object, visit: Visit) -> bool:
    return visit.is_operator and visit.is_private


async def show_status(_: object, visit: Visit) -> None:
    visit.reply(*await _overview(visit), slot="operator-status")


async def status_tap(tap: object, visit: Visit, callback_data: StatusTap) -> None:
    if not await is_operator_in_private(tap, visit):
        raise Denied("denied-foreign")
    if callback_data.act is Act.ASK_TO_END:
        visit.edit(*_question(visit.words, _paused(visit.table(callback_data.game))))
        return
    if callback_data.act is not Act.REFRESH:
        async with visit.change(visit.table(callback_data.game)) as change:
            table = _paused(change.table)
            if callback_data.act is Act.RESUME:
                conduct.resume(change, Words(table.language).plain("operator-name"))
                visit.toast(visit.words.plain("operator-resumed"))
            else:
                change.announce("operator-notice-ended")
                phases.stop(change)
                visit.toast(visit.words.plain("operator-ended"))
    visit.edit(*await _overview(visit))


def _paused(table: Table) -> Table:
    if not table.paused:
        raise Denied("denied-not-paused")
    return table


async def _overview(visit: Visit) -> tuple[Html, Keyboard]:
    words, venue = visit.words, visit.venue
    census = take_census(visit.tables)
    paused = sorted(
        (table for table in visit.tables if table.paused),
        key=lambda table: (table.paused is not Pause.FAULT, table.paused_at),
    )
    listed = list(enumerate(paused[:MOST_LISTED], 1))
    summary = words(
        "operator-status",
        version=version("tgmafia"),
        running=census.running,
        lobbies=census.lobby,
        paused=len(paused),
        players=census.players,
        unsent=await vitals.unsent_letters(venue.db),
        megabytes=round(await vitals.size_in_bytes(venue.db) / 1e6, 1),
    )
    entries = lines(
        words("operator-paused-games") if paused else None,
        *(_entry(visit, number, table) for number, table in listed),
        words("operator-more", count=len(paused) - len(listed)) if len(paused) > len(listed) else None,
    )
    rows = [
        [
            button(words.plain("operator-button-resume", number=number), StatusTap(act=Act.RESUME, game=table.id)),
            button(words.plain("operator-button-end", number=number), StatusTap(act=Act.ASK_TO_END, game=table.id)),
        ]
        for number, table in listed
    ]
    refresh = button(words.plain("operator-button-refresh"), StatusTap(act=Act.REFRESH))
    return paragraphs(summary, entries), [*rows, [refresh]]


def _entry(visit: Visit, number: int, table: Table) -> Html:
    return visit.words(
        "operator-paused-game",
        number=number,
        group=show_name(table.title),
        pack=Words(visit.words.language, visit.venue.packs[table.pack])("pack"),
        game=table.id,
        cause=str(table.paused),
        minutes=int(visit.venue.clock.now() - table.paused_at) // 60,
    )


def _question(words: Words, table: Table) -> tuple[Html, Keyboard]:
    yes = button(words.plain("operator-button-yes"), StatusTap(act=Act.END, game=table.id), "danger")
    no = button(words.plain("operator-button-no"), StatusTap(act=Act.REFRESH))
    return words("operator-ask-to-end", group=show_name(table.title)), [[yes, no]]

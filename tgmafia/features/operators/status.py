"""/status: the bot at a glance, and its paused games. An operator may be playing, so it shows no secret."""

from enum import StrEnum
from importlib.metadata import version

from aiogram.filters.callback_data import CallbackData

from tgmafia.features.operators.counts import count_games
from tgmafia.features.stalled import end_game
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.play import pauses
from tgmafia.hosting.table import Table
from tgmafia.storage import vitals
from tgmafia.telegram.keyboards import Screen, button
from tgmafia.telegram.request import Request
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


async def is_operator_in_private(_: object, request: Request) -> bool:
    return request.is_operator and request.is_private


async def show_status(_: object, request: Request) -> None:
    request.reply(*await _overview(request), merge_key="operator-status")


async def status_tap(tap: object, request: Request, callback_data: StatusTap) -> None:
    if not await is_operator_in_private(tap, request):
        raise Denied("denied-foreign")
    if callback_data.act is Act.ASK_TO_END:
        request.edit(*_question(request.words, _paused(request, callback_data.game)))
        return
    if callback_data.act is Act.END:
        await end_game(request.runtime, _paused(request, callback_data.game).id, "operator-notice-ended")
        request.toast(request.words.plain("operator-ended"))
    elif callback_data.act is Act.RESUME:
        async with request.change(request.table(callback_data.game)) as change:
            pauses.resume(change, Words(change.table.language).plain("operator-name"))
            request.toast(request.words.plain("operator-resumed"))
    request.edit(*await _overview(request))


def _paused(request: Request, game_id: str) -> Table:
    if unloaded := request.tables.unloaded.get(game_id):
        return unloaded
    table = request.table(game_id)
    if not table.paused:
        raise Denied("denied-not-paused")
    return table


async def _overview(request: Request) -> Screen:
    words, runtime = request.words, request.runtime
    counts = count_games(request.tables)
    paused = [*request.tables.unloaded.values()]
    paused += sorted(
        (table for table in request.tables if table.paused),
        key=lambda table: (not table.is_stalled, table.paused_at),
    )
    listed = list(enumerate(paused[:MOST_LISTED], 1))
    summary = words(
        "operator-status",
        version=version("tgmafia"),
        running=counts.running,
        lobbies=counts.lobby,
        paused=len(paused),
        players=counts.players,
        unsent=await vitals.unsent_items(runtime.db),
        megabytes=round(await vitals.size_in_bytes(runtime.db) / 1e6, 1),
    )
    entries = lines(
        words("operator-paused-games") if paused else None,
        *(_entry(request, number, table) for number, table in listed),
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


def _entry(request: Request, number: int, table: Table) -> Html:
    if table.id in request.tables.unloaded:
        group = show_name(table.title)
        return request.words("operator-unloaded-game", number=number, group=group, pack=table.pack, game=table.id)
    return request.words(
        "operator-paused-game",
        number=number,
        group=show_name(table.title),
        pack=Words(request.words.language, table.pack_in(request.runtime.packs))("pack"),
        game=table.id,
        cause=str(table.paused),
        minutes=int(request.runtime.clock.now() - table.paused_at) // 60,
    )


def _question(words: Words, table: Table) -> Screen:
    yes = button(words.plain("operator-button-yes"), StatusTap(act=Act.END, game=table.id), "danger")
    no = button(words.plain("operator-button-no"), StatusTap(act=Act.REFRESH))
    return words("operator-ask-to-end", group=show_name(table.title)), [[yes, no]]

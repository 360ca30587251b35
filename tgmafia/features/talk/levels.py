"""The host picks how well computer players play."""

from collections.abc import Callable

from aiogram.filters.callback_data import CallbackData

from tgmafia.hosting.outbox.items import Rank
from tgmafia.players import Level
from tgmafia.telegram.keyboards import Button, Keyboard, button
from tgmafia.telegram.request import Request
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import Words


class LevelTap(CallbackData, prefix="level"):
    game: str
    level: Level


def level_buttons(words: Words, chosen: Level, tap: Callable[[Level], CallbackData]) -> list[Button]:
    return [button(("✓ " if each is chosen else "") + words.plain(f"level-{each}"), tap(each)) for each in Level]


async def lobby_buttons(context: RenderContext) -> Keyboard:
    table = context.table
    row = level_buttons(context.words, table.level, lambda level: LevelTap(game=table.id, level=level))
    return [row] if table.has_computers else []


async def level_tap(_: object, request: Request, callback_data: LevelTap) -> None:
    table = request.table(callback_data.game)
    await request.require_host(table)
    async with request.change(table, turn=0) as change:
        change.table.level = callback_data.level
        change.show_lobby(rank=Rank.UPDATE)

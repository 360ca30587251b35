"""The host picks how well computer players play."""

from aiogram.filters.callback_data import CallbackData

from tgmafia.hosting.outbox.items import Rank
from tgmafia.players import Level
from tgmafia.telegram.keyboards import Keyboard, button
from tgmafia.telegram.request import Request
from tgmafia.telegram.sending.context import RenderContext


class LevelTap(CallbackData, prefix="level"):
    game: str
    level: Level


async def lobby_buttons(context: RenderContext) -> Keyboard:
    table = context.table
    labels = {level: ("✓ " if level is table.level else "") + context.words.plain(f"level-{level}") for level in Level}
    row = [button(label, LevelTap(game=table.id, level=level)) for level, label in labels.items()]
    return [row] if table.has_computers else []


async def level_tap(_: object, request: Request, callback_data: LevelTap) -> None:
    table = request.table(callback_data.game)
    await request.require_host(table)
    async with request.change(table, turn=0) as change:
        change.table.level = callback_data.level
        change.show_lobby(rank=Rank.UPDATE)

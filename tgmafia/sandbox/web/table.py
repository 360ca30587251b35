"""Opening a table with one click, by doing just what a person would do."""

import contextlib
from collections.abc import Callable
from typing import TypeVar

from tgmafia.sandbox.botapi import BotApiServer, Chat, Person
from tgmafia.sandbox.web.stage import PackOffer

T = TypeVar("T")

FIRST_REPLY_WITHIN = 20.0
NEXT_REPLY_WITHIN = 3.0


async def open_table(server: BotApiServer, host: Person, group: Chat, offer: PackOffer) -> bool:
    """Seat the host among computer players and begin. False if the bot opens no lobby."""
    command = host.say(group, f"/newgame {offer.id}")
    await _wait(server, lambda: host.find(group, after=command.id), FIRST_REPLY_WITHIN)
    # That first reply may have been a greeting which was already on its way.
    link = await _wait(server, lambda: _join_link(server, group, after=command.id), NEXT_REPLY_WITHIN)
    if link is None:
        return False
    await _await_reaction(server, host.open_link(link))
    for step in (f"/addbot {offer.seats - 1}", "/begin"):
        host.say(group, step)
        await _await_reaction(server, group)
    return True


def _join_link(server: BotApiServer, group: Chat, after: int) -> str | None:
    prefix = f"t.me/{server.bot.username}?start="
    urls = (button.url or "" for message in group.messages if message.id > after for button in message.buttons)
    return next((url for url in urls if url.partition(prefix)[2]), None)


async def _await_reaction(server: BotApiServer, chat: Chat) -> None:
    """Wait until the bot writes or edits there. A silent bot only delays the next step."""

    def written() -> list[tuple[int, int]]:
        return [(message.id, message.edits) for message in chat.messages if message.sender is server.bot]

    before = written()
    await _wait(server, lambda: written() != before, NEXT_REPLY_WITHIN)


async def _wait(server: BotApiServer, condition: Callable[[], T | None], seconds: float) -> T | None:
    with contextlib.suppress(TimeoutError):
        return await server.until(condition, within=seconds)
    return None

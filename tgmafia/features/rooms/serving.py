"""Which rooms a group's games may use."""

from collections.abc import Collection
from contextlib import suppress

from tgmafia.features.rooms import queries
from tgmafia.features.rooms.queries import Room
from tgmafia.features.rooms.survey import REFUSALS
from tgmafia.telegram.runtime import Runtime


async def serving(runtime: Runtime, chat_id: int, rooms: Collection[Room]) -> list[Room]:
    """Those of the group's own admins, and then those that serve everyone."""
    admins: set[int] = set()
    if any(room.giver for room in rooms):
        with suppress(*REFUSALS):
            admins = {admin.user.id for admin in await runtime.bot.get_chat_administrators(chat_id)}
    sharers = {None, *runtime.settings.operators}
    found = (room for room in rooms if room.giver in admins or room.giver in sharers)
    return sorted(found, key=lambda room: room.giver in sharers)


async def room_serving(runtime: Runtime, chat_id: int) -> int | None:
    """The chat of the first, whether or not it is in use."""
    rooms = [room for room in (await queries.all_rooms(runtime.db)).values() if not room.retired]
    return next((room.chat_id for room in await serving(runtime, chat_id, rooms)), None)

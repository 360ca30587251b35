"""A new table, by the group's settings."""

from typing import NamedTuple

from tgmafia.hosting.denied import Denied
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.table import Occupant, Table


class Place(NamedTuple):
    group: int
    topic: int | None
    title: str
    language: str
    """For a group that has chosen none."""


def require_served(runtime: BaseRuntime, group: int) -> None:
    allowed, chat_id = runtime.settings.allowed_chats, runtime.groups.chat_of(group)
    if allowed and group not in allowed and chat_id not in allowed:
        raise Denied("denied-not-served", chat=str(chat_id))


async def usable_pack(runtime: BaseRuntime, group: int, wanted: str | None) -> str:
    """The wanted one if it is installed, or else the group's usual one."""
    usual = (await runtime.groups.settings(group)).pack
    return next(name for name in (wanted, usual, runtime.settings.default_pack) if name and name in runtime.packs)


async def new_table(runtime: BaseRuntime, place: Place, pack: str | None, host: Occupant | None) -> Table:
    require_served(runtime, place.group)
    settings = await runtime.groups.settings(place.group)
    return Table(
        id=runtime.new_game_id(),
        group=place.group,
        topic=place.topic,
        title=place.title,
        language=settings.language or place.language,
        settings=settings,
        pack=await usable_pack(runtime, place.group, pack),
        pace=settings.pace,
        host=host,
    )

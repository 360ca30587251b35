"""Which group a request is about, since points and statistics are each group's own."""

from collections.abc import Callable

from aiogram.filters.callback_data import CallbackData

from tgmafia.hosting.denied import Denied
from tgmafia.storage import regulars
from tgmafia.telegram.messages import Keyboard, button
from tgmafia.telegram.visit import Visit


async def own_groups(visit: Visit) -> dict[int, str]:
    """The groups in which the user has played or is playing, with their titles."""
    known = await regulars.groups_of(visit.venue.db, visit.user_id)
    return known | {table.group: table.title for table in visit.tables.of_user(visit.user_id)}


async def title_for_member(visit: Visit, group: int) -> str:
    """The title of the group that a button names, which must be this chat or, in private, one of his."""
    if not visit.is_private and group == visit.group:
        return visit.chat_title
    known = await own_groups(visit) if visit.is_private else {}
    if group not in known:
        raise Denied("denied-not-your-group")
    return known[group]


def group_buttons(visit: Visit, groups: dict[int, str], tap: Callable[[int], CallbackData]) -> Keyboard:
    return [[button(title or visit.words.plain("name-blank"), tap(group))] for group, title in groups.items()]

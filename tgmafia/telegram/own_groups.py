"""Which group a request is about, since points and statistics are each group's own."""

from collections.abc import Callable

from aiogram.filters.callback_data import CallbackData

from tgmafia.hosting.denied import Denied
from tgmafia.storage import regulars
from tgmafia.telegram.keyboards import Keyboard, button
from tgmafia.telegram.request import Request


async def own_groups(request: Request) -> dict[int, str]:
    """The groups in which the user has played or is playing, with their titles."""
    known = await regulars.groups_of(request.runtime.db, request.user_id)
    return known | {table.group: table.title for table in request.tables.of_user(request.user_id)}


async def title_for_member(request: Request, group: int) -> str:
    """The title of the group that a button names, which must be this chat or, in private, one of his."""
    if not request.is_private and group == request.group:
        return request.chat_title
    known = await own_groups(request) if request.is_private else {}
    if group not in known:
        raise Denied("denied-not-your-group")
    return known[group]


def group_buttons(request: Request, groups: dict[int, str], tap: Callable[[int], CallbackData]) -> Keyboard:
    return [[button(title or request.words.plain("name-blank"), tap(group))] for group, title in groups.items()]

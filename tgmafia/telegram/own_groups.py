"""Which group and which player a request is about, since points and statistics are each group's own."""

from collections.abc import Callable

from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError
from aiogram.filters.callback_data import CallbackData

from tgmafia.hosting.denied import Denied
from tgmafia.storage import regulars
from tgmafia.telegram.keyboards import Keyboard, button
from tgmafia.telegram.members import name_of
from tgmafia.telegram.request import Request
from tgmafia.texts import clean_name, clean_title

_BITS_OF_AN_ID = 52


async def own_groups(request: Request) -> dict[int, str]:
    """The groups in which the user has played or is playing, with their titles."""
    known = await regulars.groups_of(request.runtime.db, request.user_id)
    return known | {table.group: table.title for table in request.tables.of_user(request.user_id) if not table.is_solo}


async def group_in_question(request: Request, tap: Callable[[int], CallbackData]) -> tuple[int, str] | None:
    """This chat or, in private, his only group, with its title. If he has several, he is asked with these buttons."""
    groups = await own_groups(request) if request.is_private else {request.group: request.chat_title}
    if not groups:
        raise Denied("denied-no-record")
    if len(groups) > 1:
        request.reply(request.words("top-which-group"), group_buttons(request, groups, tap))
        return None
    return next(iter(groups.items()))


def person_in_question(request: Request) -> tuple[int, str]:
    """The asker or, in a reply in a group, that message's author, with his name."""
    message = request.message
    quoted = message.reply_to_message if message and not request.is_private else None
    # In a topic, every message that is no reply comes as one to the topic's first.
    if quoted and quoted.message_id != request.topic:
        if quoted.sender_chat:
            raise Denied("denied-stats-of-a-chat")
        if (author := quoted.from_user) and not author.is_bot:
            return author.id, name_of(author, request.words)
    return request.user_id, request.name


async def name_in_group(request: Request, user: int, group: int) -> str:
    """Of the user whom a button names."""
    if user == request.user_id:
        return request.name
    if user.bit_length() > _BITS_OF_AN_ID:
        raise Denied("denied-expired")
    if known := await regulars.name_of(request.runtime.db, user, group):
        return known
    member = (await request.standing(group, user)).member
    return (member and clean_name(member.user.full_name)) or request.words.plain("name-newcomer")


async def title_for_member(request: Request, group: int) -> str:
    """The title of the group that a button names: this chat or, in private, one that he has played in or is in."""
    if not request.is_private:
        if group != request.group:
            raise Denied("denied-not-your-group")
        return request.chat_title
    known = await own_groups(request)
    if group in known:
        return known[group]
    await require_member(request, group)
    return await fetch_title(request, group)


async def require_member(request: Request, group: int) -> None:
    """An upgraded group goes by its first id alone, so that nobody gets a second wallet under the other."""
    is_group = group < 0 and request.runtime.groups.id_of(group) == group
    if not is_group or await request.member(group, request.user_id) is None:
        raise Denied("denied-not-your-group")


async def fetch_title(request: Request, group: int) -> str:
    """From Telegram. The caller has checked that the user may know it."""
    try:
        chat = await request.runtime.bot.get_chat(request.runtime.groups.chat_of(group))
    except (TelegramBadRequest, TelegramForbiddenError) as error:
        raise Denied("denied-not-your-group") from error
    return clean_title(chat.title)


def group_buttons(request: Request, groups: dict[int, str], tap: Callable[[int], CallbackData]) -> Keyboard:
    return [[button(title or request.words.plain("name-blank"), tap(group))] for group, title in groups.items()]

"""What follows when someone comes or goes."""

from contextlib import suppress

from aiogram.exceptions import TelegramAPIError, TelegramMigrateToChat
from aiogram.types import ChatMemberUnion, ChatMemberUpdated, Message
from msgspec.structs import replace

from tgmafia.features.membership.greeting import send_greeting
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.play import fairness, phases, seats, supergroup_upgrade
from tgmafia.telegram.members import is_present, who_left
from tgmafia.telegram.request import Request


async def keep_track(request: Request) -> bool:
    update, message = request.update, request.message
    if message and (message.migrate_to_chat_id or message.migrate_from_chat_id):
        await follow_upgrade(message, request)
    elif user := who_left(update):
        await _unseat(request, user)
    elif update.my_chat_member and request.is_private:
        block_changed(update.my_chat_member, request)
    elif update.my_chat_member and update.my_chat_member.chat.type != "channel":
        await bot_changed(update.my_chat_member, request)
    return True


async def follow_upgrade(message: Message, request: Request) -> None:
    here = message.chat.id
    await supergroup_upgrade.follow(
        request.tables, request.transaction, message.migrate_from_chat_id or here, message.migrate_to_chat_id or here
    )


def block_changed(event: ChatMemberUpdated, request: Request) -> None:
    if request.profile.reachable and not is_present(event.new_chat_member):
        request.update_profile(replace(request.profile, reachable=False))


async def greet(event: ChatMemberUpdated, request: Request) -> None:
    has_come = is_present(event.new_chat_member) and not is_present(event.old_chat_member)
    is_upgrade = request.group != event.chat.id
    if has_come and not is_upgrade and not await _looks_like_a_room(event, request):
        await send_greeting(request)


async def _looks_like_a_room(event: ChatMemberUpdated, request: Request) -> bool:
    """Only a room needs the right to invite, and it holds nobody but its giver and the bot."""
    bot = request.runtime.bot

    async def look(chat_id: int) -> bool:
        if await bot.get_chat_member_count(chat_id) > 2:
            return False
        # The bot may have been invited first and promoted since.
        return _may_invite(event.new_chat_member) or _may_invite(await bot.get_chat_member(chat_id, bot.id))

    with suppress(TelegramAPIError):
        try:
            return await look(event.chat.id)
        except TelegramMigrateToChat as upgrade:
            return await look(upgrade.migrate_to_chat_id)
    return False


def _may_invite(member: ChatMemberUnion) -> bool:
    return bool(getattr(member, "can_invite_users", False))


async def bot_changed(event: ChatMemberUpdated, request: Request) -> None:
    if not is_present(event.new_chat_member) and request.runtime.groups.chat_of(request.group) == event.chat.id:
        # Otherwise the players would be held by a game that nobody can see.
        for table in request.tables.in_group(request.group):
            with suppress(Denied):
                async with request.tables.change(table.id) as change:
                    phases.stop(change, request.name, event.from_user.id)


async def _unseat(request: Request, user: int) -> None:
    """A player may be behind a ban that is anonymous, or made through another bot."""
    name, actor = request.name, request.user.id if request.user else fairness.ANONYMOUS
    for table in request.tables.in_group(request.group):
        with suppress(Denied):
            async with request.tables.change(table.id) as change:
                seats.leave_group(change, user, name, actor)

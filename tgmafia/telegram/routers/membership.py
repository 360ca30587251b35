"""People and the bot coming and going, and a group's upgrade."""

from contextlib import suppress

from aiogram import F, Router
from aiogram.exceptions import TelegramAPIError, TelegramMigrateToChat
from aiogram.types import ChatMemberUpdated, Message
from msgspec.structs import replace

from tgmafia.hosting import conduct, migration, phases, seats
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.members import is_present
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.services import Feature, Services
from tgmafia.telegram.visit import Visit


def feature(_: Services) -> Feature:
    router = Router(name="membership")
    router.my_chat_member(F.chat.type.in_({"group", "supergroup"}))(greet)
    # The rest is a gate, so that other features hear of the same updates.
    return Feature([router], gate=keep_track)


async def keep_track(visit: Visit) -> bool:
    update, message = visit.update, visit.message
    if message and (message.migrate_to_chat_id or message.migrate_from_chat_id):
        await follow_upgrade(message, visit)
    elif message and message.left_chat_member:
        # Only an admin bot gets `chat_member` updates. Any bot gets this message.
        await _unseat(visit, message.left_chat_member.id)
    elif update.chat_member and not is_present(update.chat_member.new_chat_member):
        await _unseat(visit, update.chat_member.new_chat_member.user.id)
    elif update.my_chat_member and visit.is_private:
        block_changed(update.my_chat_member, visit)
    elif update.my_chat_member and update.my_chat_member.chat.type != "channel":
        await bot_changed(update.my_chat_member, visit)
    return True


async def follow_upgrade(message: Message, visit: Visit) -> None:
    here = message.chat.id
    await migration.follow(
        visit.tables, visit.work, message.migrate_from_chat_id or here, message.migrate_to_chat_id or here
    )


def block_changed(event: ChatMemberUpdated, visit: Visit) -> None:
    if visit.profile.reachable and not is_present(event.new_chat_member):
        visit.update_profile(replace(visit.profile, reachable=False))


async def greet(event: ChatMemberUpdated, visit: Visit) -> None:
    has_come = is_present(event.new_chat_member) and not is_present(event.old_chat_member)
    is_upgrade = visit.group != event.chat.id
    if has_come and not is_upgrade and not await _looks_like_a_room(event, visit):
        visit.send(Outgoing(visit.words("welcome-group")), slot="welcome")


async def _looks_like_a_room(event: ChatMemberUpdated, visit: Visit) -> bool:
    """Only a room needs the right to invite, and it holds nobody but its giver and the bot."""
    if not getattr(event.new_chat_member, "can_invite_users", False):
        return False
    count = visit.services.bot.get_chat_member_count
    with suppress(TelegramAPIError):
        try:
            return await count(event.chat.id) <= 2
        except TelegramMigrateToChat as upgrade:
            return await count(upgrade.migrate_to_chat_id) <= 2
    return False


async def bot_changed(event: ChatMemberUpdated, visit: Visit) -> None:
    if not is_present(event.new_chat_member) and visit.venue.groups.chat_of(visit.group) == event.chat.id:
        # Otherwise the players would be held by a game that nobody can see.
        for table in visit.tables.in_group(visit.group):
            with suppress(Denied):
                async with visit.tables.change(table.id) as change:
                    phases.stop(change)


async def _unseat(visit: Visit, user: int) -> None:
    for table in visit.tables.in_group(visit.group):
        if table.holds(user):
            with suppress(Denied):
                async with visit.tables.change(table.id) as change:
                    seats.leave(change, user)
        elif user == table.master:
            with suppress(Denied):
                async with visit.tables.change(table.id) as change:
                    conduct.dismiss_master(change, user)

"""Looking at members, and restricting, banning and removing them."""

from tgmafia.sandbox.botapi import wire
from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.chats import Chat, Member, User
from tgmafia.sandbox.botapi.errors import bad_request
from tgmafia.sandbox.botapi.messages import Json
from tgmafia.sandbox.botapi.methods.access import named_permissions, named_user, readable_chat, require
from tgmafia.sandbox.botapi.rights import ALL_PERMISSIONS
from tgmafia.sandbox.botapi.world import World

SHORTEST_TERM = 30
LONGEST_TERM = 366 * 24 * 3600
_KICK_TERM = 60


def get_chat_member(world: World, call: Call) -> Json:
    chat, user = readable_chat(world, call), named_user(world, call)
    if chat.hidden_members and user is not world.bot and not chat.member(world.bot).is_admin:
        raise bad_request(world.hidden_member_error)
    world.known_to_bot.add(user)
    return wire.member(user, chat.member(user))


def get_chat_administrators(world: World, call: Call) -> list[Json]:
    chat = readable_chat(world, call)
    if chat.is_private:
        raise bad_request("there are no administrators in the private chat")
    admins = [user for user in chat.members if chat.member(user).is_admin]
    world.known_to_bot.update(admins)
    return [wire.member(user, chat.member(user)) for user in admins]


def get_chat_member_count(world: World, call: Call) -> int:
    return len(readable_chat(world, call).members)


def restrict_chat_member(world: World, call: Call) -> bool:
    chat = readable_chat(world, call)
    if chat.type != "supergroup":
        raise bad_request("method is available only for supergroups")
    user = _restrictable_user(world, chat, call)
    permissions = named_permissions(call)
    until = 0 if permissions == ALL_PERMISSIONS else _until(world, call)
    # The whole standing is replaced, so this lifts a ban as well.
    member = Member(present=chat.member(user).present, permissions=permissions, until=until)
    world.set_member(chat, user, member, by=world.bot)
    return True


def ban_chat_member(world: World, call: Call) -> bool:
    chat = readable_chat(world, call)
    user = _restrictable_user(world, chat, call)
    # A basic group keeps no list of the banned.
    member = Member() if chat.kind == "group" else Member(banned=True, until=_until(world, call))
    world.set_member(chat, user, member, by=world.bot)
    return True


async def unban_chat_member(world: World, call: Call) -> bool:
    chat = readable_chat(world, call)
    if chat.type != "supergroup":
        raise bad_request("method is available for supergroup and channel chats only")
    if call.flag("only_if_banned") and not chat.member(named_user(world, call)).banned:
        return True
    user = _restrictable_user(world, chat, call)
    if chat.member(user).present:
        world.set_member(chat, user, Member(banned=True, until=int(world.clock.now()) + _KICK_TERM), by=world.bot)
        await world.clock.sleep(world.flood.limits.kick_seconds)
    world.set_member(chat, user, Member(), by=world.bot)
    return True


def _restrictable_user(world: World, chat: Chat, call: Call) -> User:
    user = named_user(world, call)
    if user is world.bot:
        raise bad_request("can't restrict self")
    if chat.member(user).owner:
        raise bad_request("can't remove chat owner")
    require(world, chat, "can_restrict_members", "restrict/unrestrict chat member")
    if chat.member(user).is_admin:
        raise bad_request("user is an administrator of the chat")
    return user


def _until(world: World, call: Call) -> int:
    """A term that is too short or too long means forever."""
    until = call.optional("until_date", int) or 0
    return until if SHORTEST_TERM <= until - world.clock.now() <= LONGEST_TERM else 0

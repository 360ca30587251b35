"""Which chats and users a call may reach."""

from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.chats import Chat, User
from tgmafia.sandbox.botapi.errors import bad_request, forbidden
from tgmafia.sandbox.botapi.rights import read_permissions
from tgmafia.sandbox.botapi.world import World

_WRITE_TO_REQUESTER_FOR = 5 * 60


def readable_chat(world: World, call: Call, *, even_if_upgraded: bool = False) -> Chat:
    if call.chat_id is None:
        raise bad_request("chat_id is empty")
    chat_id = str(call.chat_id)
    chat = world.chats.get(int(chat_id)) if chat_id.removeprefix("-").isdecimal() else None
    if chat is None or not _is_known(world, chat):
        raise bad_request("chat not found")
    if chat.is_private:
        return chat
    if chat.migrated_to and not even_if_upgraded:
        raise bad_request("group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.migrated_to.id)
    if chat.deleted:
        raise forbidden("the group chat was deleted")
    bot = chat.member(world.bot)
    if not bot.present:
        raise forbidden(f"bot {'was kicked from' if bot.banned else 'is not a member of'} the {chat.type} chat")
    return chat


def writable_chat(world: World, call: Call) -> Chat:
    chat = readable_chat(world, call)
    if chat.is_private:
        user = world.users[chat.id]
        if user.deactivated:
            raise forbidden("user is deactivated")
        if chat.blocked:
            raise forbidden("bot was blocked by the user")
        if not chat.started and not _asks_to_join(world, user):
            raise forbidden("bot can't initiate conversation with a user")
    return chat


def managed_group(world: World, call: Call, right: str, purpose: str) -> Chat:
    chat = readable_chat(world, call)
    require(world, chat, right, purpose)
    return chat


def require(world: World, chat: Chat, right: str, purpose: str) -> None:
    if not chat.member(world.bot).may(right):
        raise bad_request(f"not enough rights to {purpose}")


def named_user(world: World, call: Call) -> User:
    user = world.users.get(call.required("user_id", int))
    if user is None:
        raise bad_request("PARTICIPANT_ID_INVALID")
    return user


def named_permissions(call: Call) -> frozenset[str]:
    independent = call.flag("use_independent_chat_permissions")
    return read_permissions(call.required("permissions", dict), independent=independent)


def _is_known(world: World, chat: Chat) -> bool:
    return world.users[chat.id] in world.known_to_bot if chat.is_private else world.bot in chat.standings


def _asks_to_join(world: World, user: User) -> bool:
    requests = (chat.join_requests.get(user) for chat in world.chats.values())
    return any(request and world.clock.now() < request.date + _WRITE_TO_REQUESTER_FOR for request in requests)

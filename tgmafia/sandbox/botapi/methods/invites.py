"""Invite links and join requests."""

import secrets

from tgmafia.sandbox.botapi import wire
from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.chats import InviteLink, JoinRequest, User
from tgmafia.sandbox.botapi.errors import bad_request
from tgmafia.sandbox.botapi.links import admit
from tgmafia.sandbox.botapi.messages import Json
from tgmafia.sandbox.botapi.methods.access import managed_group, named_user
from tgmafia.sandbox.botapi.world import World

MAX_NAME = 32
MAX_MEMBER_LIMIT = 99999


def create_chat_invite_link(world: World, call: Call) -> Json:
    link = InviteLink(
        url=f"https://t.me/+{secrets.token_hex(8)}",
        chat=managed_group(world, call, "can_invite_users", "manage chat invite link"),
        name=(call.optional("name", str) or "")[:MAX_NAME] or None,
        expire_date=call.optional("expire_date", int) or None,
        member_limit=call.optional("member_limit", int) or None,
        creates_join_request=call.flag("creates_join_request"),
    )
    if link.member_limit and link.creates_join_request:
        raise bad_request("member limit can't be specified for links requiring administrator approval")
    if link.member_limit and not 1 <= link.member_limit <= MAX_MEMBER_LIMIT:
        raise bad_request("USAGE_LIMIT_INVALID")
    if link.expire_date and link.expire_date <= world.clock.now():
        raise bad_request("EXPIRE_DATE_INVALID")
    world.links[link.url] = link
    return wire.invite_link(link, world.bot)


def revoke_chat_invite_link(world: World, call: Call) -> Json:
    chat = managed_group(world, call, "can_invite_users", "manage chat invite link")
    link = world.links.get(call.required("invite_link", str))
    if link is None or link.chat is not chat:
        raise bad_request("INVITE_HASH_EXPIRED")
    link.revoked = True
    return wire.invite_link(link, world.bot)


def approve_chat_join_request(world: World, call: Call) -> bool:
    user, request = _take_request(world, call)
    admit(world, user, request.link, by=world.bot)
    return True


def decline_chat_join_request(world: World, call: Call) -> bool:
    _take_request(world, call)
    return True


def _take_request(world: World, call: Call) -> tuple[User, JoinRequest]:
    chat = managed_group(world, call, "can_invite_users", "manage chat join requests")
    user = named_user(world, call)
    if chat.member(user).present:
        raise bad_request("USER_ALREADY_PARTICIPANT")
    request = chat.join_requests.pop(user, None)
    if request is None or chat.member(user).banned:
        raise bad_request("HIDE_REQUESTER_MISSING")
    return user, request

"""What happens when a person opens a t.me link."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlsplit

from tgmafia.sandbox.botapi import wire
from tgmafia.sandbox.botapi.chats import Chat, InviteLink, JoinRequest, User
from tgmafia.sandbox.botapi.errors import RefusedError
from tgmafia.sandbox.botapi.rights import ADMIN_RIGHTS
from tgmafia.sandbox.botapi.world import World

if TYPE_CHECKING:
    from tgmafia.sandbox.botapi.people import Person

_MESSAGE_LINK = re.compile(r"c/([0-9]+)(?:/[0-9]+){1,2}")
_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")


def open_link(world: World, person: Person, url: str, group: Chat | None) -> Chat:
    try:
        address = urlsplit(url if "://" in url else f"https://{url}")
    except ValueError:
        raise RefusedError(f"{url} is not a link") from None
    path = address.path.strip("/")
    if address.hostname == "t.me" and path.startswith("+"):
        return _use_invite(world, person, world.links.get(f"https://t.me/{path}"))
    if address.hostname == "t.me" and (message := _MESSAGE_LINK.fullmatch(path)):
        chat = world.chats.get(-(10**12) - int(message[1]))
        if chat is None or not chat.member(person).present:
            raise RefusedError("this link works only for members of its group")
        return chat
    if address.hostname != "t.me" or path.lower() != str(world.bot.username).lower():
        raise RefusedError(f"{url} leads outside the sandbox")
    query = dict(parse_qsl(address.query, keep_blank_values=True))
    payload = query.get("start") or query.get("startgroup") or ""
    if not _PAYLOAD.fullmatch(payload):
        raise RefusedError(f"{payload!r} is not a start payload: at most 64 of A-Z, a-z, 0-9, _ and -")
    if "startgroup" in query:
        if group is None:
            raise RefusedError("this link asks which group to add the bot to")
        _add_bot(world, person, group, query.get("admin", ""))
        person.say(group, f"/start@{world.bot.username} {payload}")
        return group
    if "start" in query:
        person.unblock_bot()
        person.say(person.private, f"/start {payload}")
    return person.private


def admit(world: World, user: User, link: InviteLink, *, by: User) -> None:
    link.admitted.add(user)
    world.set_member(link.chat, user, link.chat.member(user).entered(), by=by, link=link)


def _add_bot(world: World, person: Person, group: Chat, asked: str) -> None:
    if rights := ADMIN_RIGHTS & {f"can_{name}" for name in asked.split()}:
        person.moderate(group).promote(world.bot, rights | (group.member(world.bot).rights or set()))
    else:
        person.moderate(group).add(world.bot)


def _use_invite(world: World, person: Person, link: InviteLink | None) -> Chat:
    if link and link.chat.member(person).present:
        return link.chat
    if not link or not _is_valid(link, world.clock.now()) or link.chat.member(person).banned:
        raise RefusedError("this invite link has expired")
    if not link.creates_join_request:
        admit(world, person, link, by=person)
    elif person not in link.chat.join_requests:
        _request_to_join(world, person, link)
    return link.chat


def _is_valid(link: InviteLink, now: float) -> bool:
    full = link.member_limit and len(link.admitted.intersection(link.chat.members)) >= link.member_limit
    expired = link.expire_date and link.expire_date <= now
    return not (link.revoked or full or expired or link.chat.deleted or link.chat.migrated_to)


def _request_to_join(world: World, person: Person, link: InviteLink) -> None:
    now = world.clock.now()
    link.chat.join_requests[person] = JoinRequest(link, now)
    if link.chat.member(world.bot).may("can_invite_users"):
        request = {
            "chat": wire.chat(link.chat),
            "from": wire.user(person),
            "user_chat_id": person.id,
            "date": int(now),
            "invite_link": wire.invite_link(link, world.bot),
        }
        world.tell_bot("chat_join_request", request, about=person)
    world.changes.notify()

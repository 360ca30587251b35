"""Muting and unmuting one member. Each call replaces his whole standing, so a moderator's is looked for first."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from aiogram import Bot
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError, TelegramRetryAfter
from aiogram.methods import GetChatMember, TelegramMethod
from aiogram.types import (
    ChatMemberBanned,
    ChatMemberMember,
    ChatMemberRestricted,
    ChatMemberUnion,
    ChatMemberUpdated,
    ChatPermissions,
)
from cachetools import LRUCache
from msgspec import field

from tgmafia.features.silence import queries
from tgmafia.features.silence.signatures import Signatures
from tgmafia.hosting.outbox.items import Job
from tgmafia.storage import StorageError, Transaction
from tgmafia.telegram.runtime import RawUpdate, Runtime
from tgmafia.telegram.sending.context import RenderContext

RENEW_AHEAD = 90

_PERMISSIONS = tuple(ChatPermissions.model_fields)
# Telegram takes a term of under 30 seconds to mean for ever, and a call can take as long again to arrive.
_SHORTEST_TERM = 90
_MEMBERS_REMEMBERED = 10_000


class RestoreMemberJob(Job, frozen=True, tag="RestorePost"):
    """A moderator's ban or restriction, set in the instant between our look at a member and our call."""

    chat_id: int = field(name="chat_id")
    user: int = field(name="user")
    until: int = field(name="until")
    """0 for never."""
    permissions: tuple[str, ...] | None = field(name="permissions")
    """None for a ban."""


class _OwnMutes(NamedTuple):
    """What this run of the bot has done to a member, as ends of mutes."""

    ours: tuple[int, ...] = ()
    made: tuple[int, ...] = ()
    """Those that it has set itself, with 0 for a lifting."""


class Mutes:
    def __init__(self, runtime: Runtime, on_adopted: Callable[[Transaction, int], None]) -> None:
        self._runtime, self._bot, self._on_adopted = runtime, runtime.bot, on_adopted
        self._signatures = Signatures(runtime.bot.id, runtime.clock.now())
        self._own_mutes: LRUCache[tuple[int, int], _OwnMutes] = LRUCache(_MEMBERS_REMEMBERED)
        self._moderators_ends: LRUCache[tuple[int, int], int] = LRUCache(_MEMBERS_REMEMBERED)

    async def mute(self, transaction: Transaction, group: int, user: int, term: int, ours: Collection[int]) -> int:
        """Returns the mute's end, or 0 if he is an admin, absent, or under a moderator's restriction."""
        clock, chat_id = self._runtime.clock, self._runtime.groups.chat_of(group)
        until, may_be_set = 0, False
        try:
            while until - clock.now() < _SHORTEST_TERM:
                until = self._signatures.end(chat_id, user, clock.now(), term)
                # Noted before the call, so that a crash cannot leave a mute that looks like a moderator's.
                intent = Transaction()
                queries.add_mute(intent, group, user, until)
                await self._runtime.db.commit(intent)
                member = await self.look(group, user)
            end = self._our_end(chat_id, member, ours)
            if end - clock.now() <= 2 * RENEW_AHEAD and (end or isinstance(member, ChatMemberMember)):
                self._remember(chat_id, user, {*ours, end, until}, made=until)
                may_be_set = True
                await self._restrict(chat_id, user, (), until)
                end = until
        except Exception as error:
            # A mute that surely was not set must not keep a phase waiting.
            is_refused = isinstance(error, TelegramBadRequest | TelegramForbiddenError | TelegramRetryAfter)
            if until not in ours and (is_refused or not may_be_set):
                queries.drop_mute(transaction, group, user, until)
            raise
        queries.drop_mutes(transaction, group, user, but=end)
        return end

    async def unmute(self, transaction: Transaction, group: int, user: int, ours: Collection[int]) -> None:
        chat_id = self._runtime.groups.chat_of(group)
        if max(ours) > self._runtime.clock.now() and (
            end := self._our_end(chat_id, await self.look(group, user), ours)
        ):
            self._remember(chat_id, user, {*ours, end}, made=0)
            await self._restrict(chat_id, user, _PERMISSIONS, 0)
        queries.drop_mutes(transaction, group, user)

    async def look(self, group: int, user: int) -> ChatMemberUnion:
        return await self._bot.get_chat_member(self._runtime.groups.chat_of(group), user)

    async def adopt(self, make_request: NextRequestMiddlewareType[Any], bot: Bot, method: TelegramMethod[Any]) -> Any:
        """Sees every look at a member, such as the one at Join, and puts on record a mute of ours that is not."""
        member: Any = await make_request(bot, method)
        if isinstance(method, GetChatMember) and (end := self._our_end(int(method.chat_id), member, ())):
            group, transaction = self._runtime.groups.id_of(int(method.chat_id)), Transaction()
            with suppress(StorageError):
                if end not in (await queries.mutes_in(self._runtime.db, group)).get(method.user_id, ()):
                    queries.add_mute(transaction, group, method.user_id, end)
                    self._on_adopted(transaction, group)
                    await self._runtime.db.commit(transaction)
        return member

    def note_moderators(self, raw: RawUpdate) -> None:
        """An end that we saw a moderator set is his, even if it happens to bear our signature."""
        event = raw["chat_member"]
        old, new = event["old_chat_member"], event["new_chat_member"]
        if event["from"]["id"] != self._bot.id and new.get("until_date") not in (None, old.get("until_date")):
            self._moderators_ends[event["chat"]["id"], new["user"]["id"]] = new["until_date"]

    def is_echo(self, raw: RawUpdate) -> bool:
        """Telegram reports each of our mutes back to us. Only one that replaced a moderator's needs handling."""
        event = raw["chat_member"]
        old, new = event["old_chat_member"], event["new_chat_member"]
        known = self._own_mutes.get((event["chat"]["id"], old["user"]["id"]))
        if known is None or event["from"]["id"] != self._bot.id:
            return False
        return all(_is_free_or_ours(member, known.ours) for member in (old, new))

    def overwritten(self, event: ChatMemberUpdated) -> RestoreMemberJob | None:
        """Telegram cannot look and change in one step, but it does report what a change has replaced."""
        old, new = event.old_chat_member, event.new_chat_member
        known = self._own_mutes.get((event.chat.id, old.user.id))
        if event.from_user.id != self._bot.id or known is None or self._our_end(event.chat.id, old, known.ours):
            return None
        # A report of an earlier run's call can come late, and name a mute of ours that is no longer on record.
        made = int(new.until_date.timestamp()) if isinstance(new, ChatMemberRestricted) else 0
        if made not in known.made or not isinstance(old, ChatMemberBanned | ChatMemberRestricted):
            return None
        permissions = _held(old) if isinstance(old, ChatMemberRestricted) else None
        return RestoreMemberJob(event.chat.id, old.user.id, int(old.until_date.timestamp()), permissions)

    async def restore(self, _: RenderContext, item: RestoreMemberJob) -> None:
        # Or this call would be taken for one that has overwritten something in its turn.
        self._own_mutes.pop((item.chat_id, item.user), None)
        now = int(self._runtime.clock.now())
        if 0 < item.until <= now:
            return
        until = item.until and max(item.until, now + _SHORTEST_TERM)
        if item.permissions is None:
            await self._bot.ban_chat_member(item.chat_id, item.user, until or None)
        else:
            await self._restrict(item.chat_id, item.user, item.permissions, until)

    def _our_end(self, chat_id: int, member: ChatMemberUnion, ours: Collection[int]) -> int:
        """0 unless he is under a mute of ours."""
        if not isinstance(member, ChatMemberRestricted) or _held(member):
            return 0
        user, end = member.user.id, int(member.until_date.timestamp())
        is_signed = self._signatures.is_from_an_earlier_run(chat_id, user, end)
        return end if end in ours or (is_signed and self._moderators_ends.get((chat_id, user)) != end) else 0

    async def _restrict(self, chat_id: int, user: int, allowed: Collection[str], until: int) -> None:
        permissions = ChatPermissions.model_validate({name: name in allowed for name in _PERMISSIONS})
        await self._bot.restrict_chat_member(
            chat_id, user, permissions, use_independent_chat_permissions=True, until_date=until or None
        )

    def _remember(self, chat_id: int, user: int, ours: Collection[int], *, made: int) -> None:
        known, now = self._own_mutes.pop((chat_id, user), _OwnMutes()), self._runtime.clock.now()
        self._own_mutes[chat_id, user] = _OwnMutes(
            tuple(end for end in {*known.ours, *ours} if end > now),
            tuple(end for end in {*known.made, made} if not 0 < end <= now),
        )


def _held(member: ChatMemberRestricted) -> tuple[str, ...]:
    return tuple(name for name in _PERMISSIONS if getattr(member, name, False))


def _is_free_or_ours(member: Mapping[str, Any], ends: Collection[int]) -> bool:
    """Of a member who is present, and not yet decoded."""
    if member["status"] != "restricted":
        return bool(member["status"] == "member")
    return member["is_member"] and member["until_date"] in ends and not any(map(member.get, _PERMISSIONS))


async def has_muted(runtime: Runtime, group: int, user: int) -> bool:
    """Whether the bot has a mute of its own on him, as against a moderator's."""
    return user in await queries.mutes_in(runtime.db, group)

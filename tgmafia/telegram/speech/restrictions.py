"""Muting and unmuting one member. Each call replaces his whole standing, so a moderator's is looked for first."""

from collections.abc import Collection

from aiogram.types import ChatMemberMember, ChatMemberRestricted, ChatMemberUnion, ChatPermissions

from tgmafia.storage import Work, silence
from tgmafia.telegram.services import Services

_NOTHING = ChatPermissions.model_validate(dict.fromkeys(ChatPermissions.model_fields, False))
_EVERYTHING = ChatPermissions.model_validate(dict.fromkeys(ChatPermissions.model_fields, True))
# Telegram takes a term of under 30 seconds to mean for ever, and a call can take as long again to arrive.
_SHORTEST_TERM = 90


async def mute(services: Services, work: Work, group: int, user: int, term: int, ours: Collection[int]) -> None:
    """Mute him for `term` seconds, unless he is an admin, absent, or under a moderator's restriction."""
    venue, bot = services.venue, services.bot
    chat_id = venue.groups.chat_of(group)
    until = 0
    while until - venue.clock.now() < _SHORTEST_TERM:
        until = int(venue.clock.now()) + term
        # Noted before the call, so that a crash cannot leave a mute that looks like a moderator's.
        intent = Work()
        silence.add_mute(intent, group, user, until)
        await venue.db.commit(intent)
        member = await bot.get_chat_member(chat_id, user)
    if isinstance(member, ChatMemberMember) or _is_ours(member, ours):
        await bot.restrict_chat_member(chat_id, user, _NOTHING, use_independent_chat_permissions=True, until_date=until)
        silence.drop_mutes(work, group, user, but=until)
    else:
        silence.drop_mutes(work, group, user)


async def unmute(services: Services, work: Work, group: int, user: int, ours: Collection[int]) -> None:
    venue, bot = services.venue, services.bot
    chat_id = venue.groups.chat_of(group)
    if max(ours) > venue.clock.now() and _is_ours(await bot.get_chat_member(chat_id, user), ours):
        await bot.restrict_chat_member(chat_id, user, _EVERYTHING, use_independent_chat_permissions=True)
    silence.drop_mutes(work, group, user)


def _is_ours(member: ChatMemberUnion, ends: Collection[int]) -> bool:
    return (
        isinstance(member, ChatMemberRestricted)
        and int(member.until_date.timestamp()) in ends
        and not any(getattr(member, permission, False) for permission in ChatPermissions.model_fields)
    )

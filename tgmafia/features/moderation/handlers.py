"""Taking a measure, by reply or by button, and undoing one."""

import re

from aiogram.filters import CommandObject
from aiogram.types import Message

from tgmafia.features.moderation import queries
from tgmafia.features.moderation.buttons import LONGEST_IGNORE, UndoTap
from tgmafia.features.moderation.queries import Sanction
from tgmafia.features.moderation.sanctions import Measure, Moderation
from tgmafia.features.moderation.wording import person, summary, term
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Occupant
from tgmafia.hosting.timing.pace import HOUR, MINUTE
from tgmafia.telegram.keyboards import button
from tgmafia.telegram.members import name_of
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.request import Request
from tgmafia.texts import Html, Words, bold, clean_name, lines, quotation, seconds_in, show_name

COMMANDS = {"warn": Measure.WARN, "kick": Measure.KICK, "ignore": Measure.IGNORE, "resetpoints": Measure.RESET}
REASON_LENGTH = 200

_TERM = re.compile(r"(\d{1,6})\s*([^\W\d]*)(?:\s+|$)")


async def by_reply(moderation: Moderation, message: Message, request: Request, command: CommandObject) -> None:
    await request.require_admin(request.group)
    measure, reason, seconds = COMMANDS[command.command.lower()], command.args or "", 0
    quoted = message.reply_to_message
    # In a topic, a message that replies to nothing comes as a reply to the topic's first notice.
    if quoted is None or quoted.forum_topic_created or quoted.from_user is None:
        raise Denied("denied-mod-reply")
    if quoted.sender_chat or quoted.from_user.is_bot:
        raise Denied("denied-mod-no-person")
    if measure is Measure.IGNORE:
        seconds, reason = _split_term(reason, request.words.language)
    name = name_of(quoted.from_user, request.words)
    await impose(request, moderation, measure, quoted.from_user.id, name, seconds=seconds, reason=reason)


async def impose(
    request: Request, moderation: Moderation, measure: Measure, user: int, name: str, *, seconds: int, reason: str = ""
) -> None:
    group, now = request.group, request.runtime.clock.now()
    sanction = Sanction(
        id=f"{request.chat.id if request.chat else group}/{request.message_id}",
        group=group,
        at=now,
        kind=measure,
        admin=_admin(request).user,
        admin_name=request.name,
        user=user,
        user_name=name,
        reason=clean_name(reason, REASON_LENGTH),
        until=now + (seconds or HOUR) if measure is Measure.IGNORE else 0,
    )
    if measure is Measure.IGNORE:
        if (await request.standing(group, user)).is_admin:
            raise Denied("denied-mod-admin")
        await _tell_the_ignored(request, sanction)
    words = await table_words(request)
    undo_button = button(words.plain("button-mod-undo"), UndoTap(sanction=sanction.id))
    answer = request.reply if request.message else request.edit
    answer(await _announcement(request, words, sanction), [[undo_button]])
    await moderation.impose(request.transaction, sanction, request.tables.at(group, request.topic))


async def undo(moderation: Moderation, _: object, request: Request, callback_data: UndoTap) -> None:
    await request.require_admin(request.group)
    sanction = await queries.find(request.runtime.db, request.group, callback_data.sanction)
    if sanction is None:
        raise Denied("denied-expired")
    if sanction.kind == Measure.KICK and await request.member(request.group, sanction.user) is None:
        raise Denied("denied-mod-gone")
    words = await table_words(request)
    request.edit(words("mod-undone", by=show_name(request.name), what=summary(words, sanction)))
    await moderation.undo(request.transaction, sanction, _admin(request))


async def table_words(request: Request) -> Words:
    """A tap is answered in its sender's language, but what it writes is for the whole group."""
    table = request.tables.at(request.group, request.topic)
    language = table.language if table else (await request.runtime.groups.settings(request.group)).language
    return Words(language) if language else request.words


def _admin(request: Request) -> Occupant:
    return Occupant(request.user.id if request.user else None, request.name)


def _split_term(typed: str, language: str) -> tuple[int, str]:
    """The seconds and the reason in such as "2h spam". A number alone is minutes."""
    if not typed[:1].isdigit():
        return 0, typed
    found = _TERM.match(typed)
    unit = seconds_in(found[2], language) if found and found[2] else MINUTE
    if found is None or unit < MINUTE or not 0 < (seconds := int(found[1]) * unit) <= LONGEST_IGNORE:
        raise Denied("denied-mod-term")
    return seconds, typed[found.end() :]


async def _announcement(request: Request, words: Words, sanction: Sanction) -> Html:
    group, user = sanction.group, sanction.user
    text = words(
        f"mod-done-{sanction.kind}",
        by=show_name(sanction.admin_name),
        name=bold(person(words, sanction.user_name)),
        term=term(words, sanction.until - sanction.at),
        count=await queries.standing(request.runtime.db, group, user, sanction.kind) + 1,
    )
    plays_on = sanction.kind == Measure.IGNORE and any(table.holds(user) for table in request.tables.in_group(group))
    return lines(text, words("mod-plays-on") if plays_on else None, sanction.reason and quotation(sanction.reason))


async def _tell_the_ignored(request: Request, sanction: Sanction) -> None:
    profile = await request.runtime.people.profile(sanction.user)
    if profile.reachable and request.chat:
        words, title = Words(profile.language or request.words.language), clean_name(request.chat.title or "")
        text = words("mod-you-are-ignored", group=show_name(title), term=term(words, sanction.until - sanction.at))
        request.send(Outgoing(text), to=sanction.user)

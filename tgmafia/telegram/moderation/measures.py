"""Taking a measure, by reply or by button, and undoing one."""

import re

from aiogram.filters import CommandObject
from aiogram.types import Message

from tgmafia.hosting.denied import Denied
from tgmafia.hosting.moderation import Measure, Moderation
from tgmafia.hosting.pace import DAY, HOUR, MINUTE
from tgmafia.hosting.table import Occupant
from tgmafia.storage import sanctions
from tgmafia.storage.sanctions import Sanction
from tgmafia.telegram.members import is_admin
from tgmafia.telegram.messages import Outgoing, button
from tgmafia.telegram.moderation.taps import LONGEST_IGNORE, UndoTap
from tgmafia.telegram.moderation.wording import person, summary, term
from tgmafia.telegram.visit import Visit
from tgmafia.texts import Html, Words, bold, clean_name, lines, quotation, show_name

COMMANDS = {"warn": Measure.WARN, "kick": Measure.KICK, "ignore": Measure.IGNORE, "resetpoints": Measure.RESET}
REASON_LENGTH = 200

_TERM = re.compile(r"(\d{1,6})\s*([^\W\d]*)(?:\s+|$)")
_UNITS = {
    **dict.fromkeys(("m", "min", "minute", "minutes", "м", "мин", "минута", "минуты", "минут"), MINUTE),
    **dict.fromkeys(("h", "hour", "hours", "ч", "час", "часа", "часов"), HOUR),
    **dict.fromkeys(("d", "day", "days", "д", "день", "дня", "дней"), DAY),
}


async def by_reply(moderation: Moderation, message: Message, visit: Visit, command: CommandObject) -> None:
    await visit.require_admin(visit.group)
    measure, reason, seconds = COMMANDS[command.command.lower()], command.args or "", 0
    quoted = message.reply_to_message
    # In a topic, a message that replies to nothing comes as a reply to the topic's first notice.
    if quoted is None or quoted.forum_topic_created or quoted.from_user is None:
        raise Denied("denied-mod-reply")
    if quoted.sender_chat or quoted.from_user.is_bot:
        raise Denied("denied-mod-no-person")
    if measure is Measure.IGNORE:
        seconds, reason = _split_term(reason)
    name = clean_name(quoted.from_user.full_name) or visit.words.plain("name-blank")
    await impose(visit, moderation, measure, quoted.from_user.id, name, seconds=seconds, reason=reason)


async def impose(
    visit: Visit, moderation: Moderation, measure: Measure, user: int, name: str, *, seconds: int, reason: str = ""
) -> None:
    group, now = visit.group, visit.venue.clock.now()
    sanction = Sanction(
        id=f"{visit.chat.id if visit.chat else group}/{visit.message_id}",
        group=group,
        at=now,
        kind=measure,
        admin=_admin(visit).user,
        admin_name=visit.name,
        user=user,
        user_name=name,
        reason=clean_name(reason, REASON_LENGTH),
        until=now + (seconds or HOUR) if measure is Measure.IGNORE else 0,
    )
    if measure is Measure.IGNORE:
        member = await visit.member(group, user)
        if member and is_admin(member):
            raise Denied("denied-mod-admin")
        await _tell_the_ignored(visit, sanction)
    words = await group_words(visit)
    undo_button = button(words.plain("button-mod-undo"), UndoTap(sanction=sanction.id))
    answer = visit.reply if visit.message else visit.edit
    answer(await _announcement(visit, words, sanction), [[undo_button]])
    await moderation.impose(visit.work, sanction, visit.tables.at(group, visit.topic))


async def undo(moderation: Moderation, _: object, visit: Visit, callback_data: UndoTap) -> None:
    await visit.require_admin(visit.group)
    sanction = await sanctions.find(visit.venue.db, visit.group, callback_data.sanction)
    if sanction is None:
        raise Denied("denied-expired")
    if sanction.kind == Measure.KICK and await visit.member(visit.group, sanction.user) is None:
        raise Denied("denied-mod-gone")
    words = await group_words(visit)
    visit.edit(words("mod-undone", by=show_name(visit.name), what=summary(words, sanction)))
    await moderation.undo(visit.work, sanction, _admin(visit))


async def group_words(visit: Visit) -> Words:
    """A tap is answered in its sender's language, but what it writes is for the whole group."""
    table = visit.tables.at(visit.group, visit.topic)
    language = table.language if table else (await visit.venue.groups.settings(visit.group)).language
    return Words(language) if language else visit.words


def _admin(visit: Visit) -> Occupant:
    return Occupant(visit.user.id if visit.user else None, visit.name)


def _split_term(typed: str) -> tuple[int, str]:
    """The seconds and the reason in such as "2h spam". A number alone is minutes."""
    if not typed[:1].isdigit():
        return 0, typed
    found = _TERM.match(typed)
    seconds = int(found[1]) * _UNITS.get(found[2].lower() or "m", 0) if found else 0
    if found is None or not 0 < seconds <= LONGEST_IGNORE:
        raise Denied("denied-mod-term")
    return seconds, typed[found.end() :]


async def _announcement(visit: Visit, words: Words, sanction: Sanction) -> Html:
    group, user = sanction.group, sanction.user
    text = words(
        f"mod-done-{sanction.kind}",
        by=show_name(sanction.admin_name),
        name=bold(person(words, sanction.user_name)),
        term=term(words, sanction.until - sanction.at),
        count=await sanctions.standing(visit.venue.db, group, user, sanction.kind) + 1,
    )
    plays_on = sanction.kind == Measure.IGNORE and any(table.holds(user) for table in visit.tables.in_group(group))
    return lines(text, words("mod-plays-on") if plays_on else None, sanction.reason and quotation(sanction.reason))


async def _tell_the_ignored(visit: Visit, sanction: Sanction) -> None:
    profile = await visit.venue.people.profile(sanction.user)
    if profile.reachable and visit.chat:
        words, title = Words(profile.language or visit.words.language), clean_name(visit.chat.title or "")
        text = words("mod-you-are-ignored", group=show_name(title), term=term(words, sanction.until - sanction.at))
        visit.send(Outgoing(text), to=sanction.user)

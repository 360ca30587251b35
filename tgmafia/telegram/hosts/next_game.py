"""/next: one private notice of a group's next lobby."""

import re

from aiogram.filters.callback_data import CallbackData

from tgmafia.hosting.change import Change
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.posts import Post, to_chat
from tgmafia.storage import Work, next_game
from tgmafia.telegram.messages import Button, Outgoing, button
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.taps import JOIN
from tgmafia.telegram.views.parts import deadline_line
from tgmafia.telegram.visit import Visit
from tgmafia.texts import Words, lines, show_name

NEXT_LINK = re.compile(r"next(?P<group>-[0-9]{1,18})$")


class CancelNextTap(CallbackData, prefix="next"):
    group: int


class NextGamePost(Post, frozen=True, tag="NextGamePost"):
    pass


async def ask_for_notice(_: object, visit: Visit) -> None:
    user = visit.user_id
    if visit.is_private:
        # A player who is out may be unable to write in the group until its game ends.
        groups = {table.group for table in visit.tables.of_user(user)}
        if len(groups) != 1:
            raise Denied("next-which")
        await _promise_member(visit, groups.pop())
    elif visit.profile.reachable:
        _promise(visit, visit.group, user)
    else:
        link = Button(visit.words.plain("next-start"), url=visit.services.start_link(f"next{visit.group}"))
        visit.reply(visit.words("next-unreachable"), [[link]], slot=f"next:{visit.topic}")


async def ask_by_link(_: object, visit: Visit, link: re.Match[str]) -> None:
    await _promise_member(visit, visit.venue.groups.id_of(int(link["group"])))


async def _promise_member(visit: Visit, group: int) -> None:
    if await visit.member(group, visit.user_id) is None:
        raise Denied("denied-not-a-member")
    _promise(visit, group, visit.user_id)


def _promise(visit: Visit, group: int, user: int) -> None:
    next_game.add(visit.work, group, user)
    words = Words(visit.profile.language or visit.words.language)
    is_open = any(table.in_lobby for table in visit.tables.in_group(group))
    text = lines(words("next-promised"), words("next-open-now") if is_open else None)
    visit.send(Outgoing(text, [[button(words.plain("next-cancel"), CancelNextTap(group=group))]]), to=user)


async def cancel_notice(_: object, visit: Visit, callback_data: CancelNextTap) -> None:
    if not visit.is_private or callback_data.group.bit_length() > 63:
        raise Denied("denied-foreign")
    next_game.remove(visit.work, callback_data.group, visit.user_id)
    visit.edit(visit.words("next-cancelled"))


async def call_the_waiting(change: Change) -> None:
    table = change.table
    # A new deal after a roll call opens a lobby that closes in the same instant.
    if change.before is not None or (table.deadline or 0) <= change.now:
        return
    for user in await next_game.waiting(change.venue.db, table.group):
        next_game.remove(change.work, table.group, user)
        if not table.is_hosted_by(user) and not table.seat_of(user):
            change.post(to_chat(user), NextGamePost())


async def next_game_view(parcel: Parcel, _: NextGamePost) -> Outgoing | None:
    table, words = parcel.table, parcel.words
    if not table.in_lobby:
        return None
    text = lines(words("next-notice", group=show_name(table.title), pack=words("pack")), deadline_line(table, words))
    join = Button(words.plain("button-join"), url=parcel.services.start_link(JOIN + table.id), style="success")
    return Outgoing(text, [[join]])


async def forget(work: Work, user: int) -> None:
    next_game.erase_user(work, user)

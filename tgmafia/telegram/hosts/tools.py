"""/host, and what the buttons of the host's panel do."""

from aiogram.types import Message, User

from tgmafia.hosting import conduct, seats
from tgmafia.hosting.change import Change
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.posts import GROUP, to_chat
from tgmafia.hosting.table import Occupant, Table
from tgmafia.storage import Work
from tgmafia.telegram.hosts.master import send_desk
from tgmafia.telegram.hosts.panel import HostAct, HostPanelPost, HostTap, seats_in_play
from tgmafia.telegram.visit import Visit
from tgmafia.texts import clean_name


async def open_panel(message: Message, visit: Visit) -> None:
    """In reply to someone's message, it opens at his page."""
    if visit.is_private:
        tables = [table for table in visit.tables if table.is_hosted_by(visit.user_id)]
        if not tables:
            raise Denied("host-of-nothing")
    else:
        tables = [visit.table_here()]
        await visit.require_host(tables[0])
    for table in tables:
        _show(visit, visit.work, table, _replied_to(message, visit), fresh=True)
        if visit.user and visit.user.id == table.master and table.is_running:
            send_desk(visit, table)


async def host_tap(_: object, visit: Visit, callback_data: HostTap) -> None:
    tap, table = callback_data, visit.table(callback_data.game)
    await visit.require_host(table)
    # The private panel stays with a host who has left the group.
    if visit.is_private and await visit.member(table.group, visit.user_id) is None:
        raise Denied("denied-not-a-member")
    try:
        if tap.act in (HostAct.HOME, HostAct.PERSON):
            _show(visit, visit.work, table, _occupant(table, tap) if tap.act is HostAct.PERSON else None)
        else:
            await _act(visit, table, tap)
    except Denied as refusal:
        # The panel is not redrawn as the game moves on, so it may have been out of date.
        visit.refuse(refusal)
        _show(visit, visit.work, table)


async def _act(visit: Visit, table: Table, tap: HostTap) -> None:
    heir = await _member(visit, table, tap.user) if tap.act is HostAct.HAND_OVER else None
    async with visit.change(table, turn=tap.turn if tap.act is HostAct.CLOSE else None) as change:
        if heir:
            conduct.hand_over(change, heir, visit.name)
        elif tap.seat:
            _act_on_seat(change, tap, visit.name)
        else:
            _act_on_time(change, tap, visit)
        _show(visit, change.work, table)
    visit.toast(visit.words.plain("host-done"))


def _act_on_time(change: Change, tap: HostTap, visit: Visit) -> None:
    match tap.act:
        case HostAct.PAUSE:
            conduct.pause(change, visit.name)
        case HostAct.RESUME:
            conduct.resume(change, visit.name)
        case HostAct.EXTEND:
            conduct.extend(change, visit.name)
        case HostAct.CLOSE:
            conduct.close_by_hand(change, visit.user_id, visit.name)
        case _:
            raise Denied("denied-outdated")


def _act_on_seat(change: Change, tap: HostTap, by: str) -> None:
    _occupant(change.table, tap)
    match tap.act:
        case HostAct.REMOVE:
            seats.remove(change, tap.seat, "notice-removed", by)
        case HostAct.OFFER:
            seats.offer(change, tap.seat)
        case HostAct.KEEP:
            seats.withdraw_offer(change, tap.seat)
        case HostAct.COMPUTER:
            seats.give_to_computer(change, tap.seat)
        case _:
            raise Denied("denied-outdated")


def _occupant(table: Table, tap: HostTap) -> Occupant:
    """Whom the button named, provided that he is still in that seat."""
    if tap.seat not in seats_in_play(table) or (table.occupant(tap.seat).user or 0) != tap.user:
        raise Denied("denied-outdated")
    return table.occupant(tap.seat)


async def _member(visit: Visit, table: Table, user: int) -> Occupant:
    member = await visit.member(table.group, user)
    if member is None or member.user.is_bot:
        raise Denied("host-not-a-member")
    return _as_occupant(member.user, visit)


def _replied_to(message: Message, visit: Visit) -> Occupant | None:
    replied = message.reply_to_message
    # In a forum, a message that answers nobody is a reply to the one that opened its topic.
    if replied is None or replied.forum_topic_created or replied.sender_chat or visit.is_private:
        return None
    return _as_occupant(replied.from_user, visit) if replied.from_user and not replied.from_user.is_bot else None


def _as_occupant(user: User, visit: Visit) -> Occupant:
    return Occupant(user.id, clean_name(user.full_name) or visit.words.plain("name-blank"))


def _show(visit: Visit, work: Work, table: Table, person: Occupant | None = None, *, fresh: bool = False) -> None:
    recipient = to_chat(visit.user_id) if visit.is_private else GROUP
    visit.venue.outbox.post(work, table.id, recipient, HostPanelPost(person), "host", fresh=fresh)

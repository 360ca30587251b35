"""/host, and what the buttons of the host's panel do."""

from aiogram.types import Message, User

from tgmafia.features import substitutes
from tgmafia.features.host_tools import closing
from tgmafia.features.host_tools.desk_handlers import send_desk
from tgmafia.features.host_tools.panel_views import HostAct, HostPanelMessage, HostTap, seats_in_play
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import hosts
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import GROUP, to_chat
from tgmafia.hosting.play import pauses, seats
from tgmafia.hosting.table import Occupant, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.storage import Transaction
from tgmafia.telegram.members import name_of
from tgmafia.telegram.request import Request


async def open_panel(message: Message, request: Request) -> None:
    """In reply to someone's message, it opens at his page."""
    if request.is_private:
        tables = [table for table in request.tables if table.is_hosted_by(request.user_id) and not table.is_solo]
        if not tables:
            raise Denied("host-of-nothing")
    else:
        tables = [request.table_here()]
        await request.require_host(tables[0])
    for table in tables:
        _show(request, request.transaction, table, _replied_to(message, request), fresh=True)
        if request.user and request.user.id == table.master and table.is_running:
            send_desk(request, table)


async def host_tap(_: object, request: Request, callback_data: HostTap) -> None:
    tap, table = callback_data, request.table(callback_data.game)
    await request.require_host(table)
    # The private panel stays with a host who has left the group.
    if request.is_private and await request.member(table.group, request.user_id) is None:
        raise Denied("denied-not-a-member")
    try:
        if tap.act in (HostAct.HOME, HostAct.PERSON):
            _show(request, request.transaction, table, _occupant(table, tap) if tap.act is HostAct.PERSON else None)
        else:
            await _act(request, table, tap)
    except Denied as refusal:
        # The panel is not redrawn as the game moves on, so it may have been out of date.
        request.refuse(refusal)
        _show(request, request.transaction, table)


async def _act(request: Request, table: Table, tap: HostTap) -> None:
    heir = await _member(request, table, tap.user) if tap.act is HostAct.HAND_OVER else None
    async with request.change(table, turn=tap.turn if tap.act is HostAct.CLOSE else None) as change:
        if heir:
            hosts.hand_over(change, heir, request.name)
        elif tap.seat:
            _act_on_seat(change, tap, request.name, request.user_id)
        else:
            _act_on_time(change, tap, request)
        _show(request, change.transaction, table)
    request.toast(request.words.plain("host-done"))


def _act_on_time(change: Change, tap: HostTap, request: Request) -> None:
    match tap.act:
        case HostAct.PAUSE:
            pauses.pause(change, request.name, request.user_id)
        case HostAct.RESUME:
            pauses.resume(change, request.name)
        case HostAct.EXTEND:
            pauses.extend(change, request.name, request.user_id)
        case HostAct.CLOSE:
            closing.close_by_hand(change, request.user_id, request.name)
        case _:
            raise Denied("denied-outdated")


def _act_on_seat(change: Change, tap: HostTap, by: str, user: int) -> None:
    _occupant(change.table, tap)
    match tap.act:
        case HostAct.REMOVE:
            seats.remove(change, tap.seat, "notice-removed", by, user)
        case HostAct.OFFER:
            substitutes.offer(change, tap.seat, Occupant(user, by))
        case HostAct.KEEP:
            substitutes.withdraw_offer(change, tap.seat)
        case HostAct.COMPUTER:
            seats.give_to_computer(change, tap.seat, by, user)
        case _:
            raise Denied("denied-outdated")


def _occupant(table: Table, tap: HostTap) -> Occupant:
    """Whom the button named, provided that he is still in that seat."""
    if tap.seat not in seats_in_play(table) or (table.occupant(tap.seat).user or 0) != tap.user:
        raise Denied("denied-outdated")
    return table.occupant(tap.seat)


async def _member(request: Request, table: Table, user: int) -> Occupant:
    member = await request.member(table.group, user)
    if member is None or member.user.is_bot:
        raise Denied("host-not-a-member")
    return _as_occupant(member.user, request)


def _replied_to(message: Message, request: Request) -> Occupant | None:
    replied = message.reply_to_message
    # In a forum, a message that answers nobody is a reply to the one that opened its topic.
    if replied is None or replied.forum_topic_created or replied.sender_chat or request.is_private:
        return None
    return _as_occupant(replied.from_user, request) if replied.from_user and not replied.from_user.is_bot else None


def _as_occupant(user: User, request: Request) -> Occupant:
    return Occupant(user.id, name_of(user, request.words))


def _show(
    request: Request, transaction: Transaction, table: Table, person: Occupant | None = None, *, fresh: bool = False
) -> None:
    recipient = to_chat(request.user_id) if request.is_private else GROUP
    request.runtime.outbox.post(
        transaction, table.id, recipient, HostPanelMessage(person), "host", rank=Rank.UPDATE, fresh=fresh
    )

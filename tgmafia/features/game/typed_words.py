"""What a player types in private is never lost or sent astray."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import field

from tgmafia.engine import Action, Kind, Pack, forms, rooms_of
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Rank, UnusedWordsMessage
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.hosting.table import PhaseAttachment, Table
from tgmafia.hosting.tables.change import Change


class HeldWords(PhaseAttachment, tag="held_words"):
    texts: dict[int, str] = field(name="texts", default_factory=dict)
    """By user, what he has yet to say the purpose of."""
    chatting: set[int] = field(name="chatting", default_factory=set)
    """Who has said in this phase that he writes to his allies. He is not asked about a mere caption again."""


def text_moves(table: Table, pack: Pack[Any], user: int) -> list[Action]:
    """The moves that a text of his could be meant for."""
    seat = table.seat_of(user)
    if seat is None or not table.is_running:
        return []
    unfinished = table.unfinished_order(user)
    uncaptioned = {order.action for order in table.state.orders_of(seat) if not (order.text or order.final)}
    captioned = set() if user in table.attachment(HeldWords).chatting else uncaptioned
    captioned |= {unfinished.action} if unfinished and unfinished.action else set()
    return [
        form.action
        for form in forms(pack, table.state, seat)
        if ((first := form.field()) and first.param.kind is Kind.TEXT)
        or (form.action.caption and form.action.id in captioned)
    ]


def has_listeners(games: Iterable[Table], packs: Mapping[str, Pack[Any]], user: int) -> bool:
    """Whether, in any of his games, a person shares a room with him."""
    for table in games:
        seat, pack = table.seat_of(user), table.pack_in(packs)
        if seat and table.is_running and not pack.phase(table.state.phase).roll_call:
            allies = {ally for members in rooms_of(pack, table.state, seat).values() for ally in members} - {seat}
            if allies & table.humans.keys():
                return True
    return False


def hold(table: Table, user: int, text: str) -> None:
    held = table.attachment(HeldWords)
    held.texts[user] = "\n".join(filter(None, (held.texts.get(user), text)))
    table.attach(held)


def take_held_words(change: Change, user: int, *, for_allies: bool = False) -> str:
    held = change.table.attachment(HeldWords)
    if user not in held.texts or (seat := change.table.seat_of(user)) is None:
        raise Denied("denied-outdated")
    text = held.texts.pop(user)
    held.chatting |= {user} if for_allies else set()
    change.table.attach(held)
    change.show_panel(seat, rank=Rank.UPDATE)
    return text


async def give_back_unused(change: Change) -> None:
    """An observer: the phase, the game or his seat has gone before he confirmed what he wrote."""
    table, before = change.table, change.before
    if before is None or not (table.ending or table.turn != before.turn or change.vacated):
        return
    written = [(user, order.written) for user, order in before.unfinished_orders.items()]
    for user, text in (*written, *before.attachment(HeldWords).texts.items()):
        if text and (table.ending or table.turn != before.turn or before.seat_of(user) in change.vacated):
            change.post(to_chat(user), UnusedWordsMessage(text))
            if seat := table.seat_of(user):
                change.buried.add(seat)

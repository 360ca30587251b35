"""What he types in a solo game: statements for the table, or a pick for his allies."""

from typing import Any

from aiogram.types import Message

from tgmafia.engine import LAST_WORDS, forms, rooms_of, topics
from tgmafia.features import talk
from tgmafia.hosting.outbox.items import Notice
from tgmafia.hosting.play.talk.cast import listener_at
from tgmafia.hosting.table import SOLO_SEAT, Table
from tgmafia.telegram.request import Request


async def hear(request: Request) -> bool:
    """A gate, since a pack with a written move would otherwise take every line for a draft of it."""
    message = request.update.message
    if not (message and message.text and (table := _table_meant(request, message))) or message.forward_origin:
        return True
    order = table.unfinished_orders.get(request.user_id)
    pack = table.pack_in(request.runtime.packs)
    # Last words are published whole, and heard then.
    owes_last_words = any(form.action.id == LAST_WORDS for form in forms(pack, table.state, SOLO_SEAT))
    if owes_last_words or (order and order.awaits_text):
        return True
    quoted = (message.reply_to_message.text if message.reply_to_message else None) or ""
    heard = listener_at(table, pack).hear(message.text, SOLO_SEAT, talk.addressee_in(table, SOLO_SEAT, quoted))
    if await talk.take_and_react(request, table, heard, explains=True):
        return False
    return not _tell_allies(request, table, message.text, must_answer=False)


async def table_for_line(message: Message, request: Request) -> dict[str, Any] | bool:
    table = _table_meant(request, message)
    return {"table": table} if table else False


async def explain(message: Message, request: Request, table: Table) -> None:
    """Nothing has taken the line."""
    pack, text = table.pack_in(request.runtime.packs), message.text or ""
    may_speak = bool(topics(pack, table.state, SOLO_SEAT))
    if not may_speak and _tell_allies(request, table, text, must_answer=True):
        return
    if not may_speak:
        key = "solo-unheard.quiet" if table.state.player(SOLO_SEAT).alive else "solo-unheard.out"
    else:
        key = "solo-unheard.forbidden" if listener_at(table, pack).hear(text, SOLO_SEAT) else "solo-unheard"
    async with request.change(table) as change:
        change.post_to_seat(SOLO_SEAT, Notice(key))


def _tell_allies(request: Request, table: Table, text: str, *, must_answer: bool) -> bool:
    rooms = rooms_of(table.pack_in(request.runtime.packs), table.state, SOLO_SEAT)
    return any(talk.tell_computer_allies(request, table, room, text, must_answer=must_answer) for room in rooms)


def _table_meant(request: Request, message: Message) -> Table | None:
    """While he has another game as well, he must have said which one he writes for."""
    if not request.is_private or (message.text or "").lstrip().startswith(("/", "!")):
        return None
    user = request.user_id
    table = request.tables.at(user, None)
    others = [
        each for each in request.tables.of_user(user) if not each.is_solo and each.is_running and each.holds(user)
    ]
    return table if table and (not others or request.profile.focus == table.id) else None

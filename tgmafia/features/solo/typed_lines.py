"""What he types in a solo game: statements and small talk for the table, or a pick for his allies."""

from typing import Any

from aiogram.types import Message

from tgmafia.engine import LAST_WORDS, forms, rooms_of, topics
from tgmafia.features import talk
from tgmafia.hosting.outbox.items import Notice
from tgmafia.hosting.play.talk import small_talk
from tgmafia.hosting.play.talk.allies import can_instruct
from tgmafia.hosting.play.talk.cast import listener_at
from tgmafia.hosting.play.talk.floor import is_day
from tgmafia.hosting.play.talk.people import statements_in
from tgmafia.hosting.table import SOLO_SEAT, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.telegram.request import Request


async def hear(request: Request) -> bool:
    """A gate, since a pack with a written move would otherwise take every line for a draft of it."""
    message = request.update.message
    if not (message and message.text and (table := _table_meant(request, message))) or _is_quoted(message):
        return True
    order = table.unfinished_orders.get(request.user_id)
    pack = table.pack_in(request.runtime.packs)
    # Last words are published whole, and heard then.
    owes_last_words = any(form.action.id == LAST_WORDS for form in forms(pack, table.state, SOLO_SEAT))
    if owes_last_words or (order and order.awaits_text):
        return True
    quoted = (message.reply_to_message.text if message.reply_to_message else None) or ""
    heard = statements_in(table, pack, message.text, SOLO_SEAT, talk.addressee_in(table, SOLO_SEAT, quoted))
    if await talk.take_and_react(request, table, heard, explains=True):
        return False
    # By day his words are for the table, unless his allies have someone to pick.
    is_for_allies = not is_day(pack, table.state) or (not heard and can_instruct(table, pack, SOLO_SEAT))
    return not (is_for_allies and _tell_allies(request, table, message.text, must_answer=False))


async def table_for_line(message: Message, request: Request) -> dict[str, Any] | bool:
    table = _table_meant(request, message)
    return {"table": table} if table else False


async def explain(message: Message, request: Request, table: Table) -> None:
    """Nothing has taken the line."""
    pack, text = table.pack_in(request.runtime.packs), "" if _is_quoted(message) else message.text or ""
    if not is_day(pack, table.state) and _tell_allies(request, table, text, must_answer=True):
        return
    async with request.change(table, turn=table.turn) as change:
        if key := await _excuse(change, text):
            example = max(change.game.seats_of(), default=SOLO_SEAT)
            change.post_to_seat(SOLO_SEAT, Notice(key, {"seat": example}))


async def _excuse(change: Change, text: str) -> str | None:
    """None if a computer player has answered after all."""
    table, pack = change.table, change.pack
    if not topics(pack, change.game, SOLO_SEAT):
        return "solo-unheard.quiet" if change.game.player(SOLO_SEAT).alive else "solo-unheard.out"
    if statements_in(table, pack, text, SOLO_SEAT):
        return "solo-unheard.forbidden"
    heard = None if table.paused else listener_at(table, pack).small_talk(text)
    return None if heard and await small_talk.answer(change, SOLO_SEAT, heard) else "solo-unheard"


def _is_quoted(message: Message) -> bool:
    return bool(message.forward_origin) or any(each.type in talk.QUOTING for each in message.entities or ())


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

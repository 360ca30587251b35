"""Typed orders, and the questions that some of them raise."""

from collections.abc import Sequence
from zlib import crc32

from aiogram.filters.callback_data import CallbackData
from msgspec import field

from tgmafia.engine import Place, Refusal, Seat, whole_number
from tgmafia.features.typed_orders import parsing
from tgmafia.features.typed_orders.parsing import Ambiguous
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.play import orders
from tgmafia.hosting.table import PhaseAttachment, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.telegram.keyboards import Button, Keyboard, button, choice_rows
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.request import Request
from tgmafia.texts import Html, Narrator, Words, plain


class AnswerTap(CallbackData, prefix="ty"):
    game: str
    turn: int
    user: int
    checksum: int
    """Of the line, so that an answer to an earlier question cannot complete a later one."""
    picks: str = ""
    """Seats, with dots between."""


class Questions(PhaseAttachment, tag="questions"):
    lines: dict[int, str] = field(name="lines", default_factory=dict)
    """By user, the typed order that he has been asked to make clear."""


async def give(request: Request, table: Table, text: str) -> None:
    """A refusal is told in private, since it may speak of a role."""
    try:
        async with request.change(table, turn=table.turn) as change:
            if request.update.edited_message:
                _offer_edit(request, change.table, text)
            else:
                _give(request, change, text, [])
    except Refusal as refusal:
        words = Words(request.profile.language or table.language, table.pack_in(request.runtime.packs))
        request.send(Outgoing(words(f"refusal-{refusal.reason}"), secret=True), to=request.user_id)


def _offer_edit(request: Request, table: Table, text: str) -> None:
    """Its first version may stand or be final, and some orders add up, so an edit counts only once it is confirmed."""
    _keep_question(table, request.user_id, text)
    confirm = button(request.words.plain("button-confirm"), _answer(request, table, text, []))
    _ask(request, request.words("typed-edited"), [[confirm]])


async def ask_which_game(request: Request, tables: Sequence[Table], text: str) -> None:
    for table in tables:
        async with request.tables.change(table.id) as change:
            _keep_question(change.table, request.user_id, text)
    rows = [[button(_label(request, table), _answer(request, table, text, []))] for table in tables]
    _ask(request, request.words("typed-which-game"), rows)


async def answer_tap(_: object, request: Request, callback_data: AnswerTap) -> None:
    tap = callback_data
    if tap.user != request.user_id:
        raise Denied("denied-foreign")
    request.is_for_all = True
    async with request.change(request.table(tap.game), turn=tap.turn) as change:
        # An answer uses the question up, so that a repeated tap adds no second order.
        questions = change.table.attachment(Questions)
        text = questions.lines.pop(tap.user, None)
        change.table.attach(questions)
        if text is None or _checksum(text) != tap.checksum:
            raise Denied("denied-typed-again")
        _give(request, change, text, [whole_number(pick) or 0 for pick in tap.picks.split(".") if pick])


def _give(request: Request, change: Change, text: str, picks: list[Seat]) -> None:
    table, user = change.table, request.user_id
    seat, line = table.seat_of(user), parsing.recognise(change.pack, text)
    if seat is None or line is None:
        raise Denied("denied-not-seated")
    elsewhere = Place.GROUP if request.is_private else Place.PRIVATE
    spellings = [spelling for spelling in line.spellings if spelling.place is not elsewhere]
    form, args = parsing.form_meant(change.pack, change.game, seat, spellings)
    try:
        order = parsing.read_order(form, args, line.rest, table.names, picks)
    except Ambiguous as ambiguity:
        narrator = Narrator(change.pack, request.words.language, table.names)
        choices: list[Button] = [
            button(plain(narrator.entry(each)), _answer(request, table, text, [*picks, each]))
            for each in ambiguity.seats
        ]
        _keep_question(table, user, text)
        _ask(request, request.words("typed-which-player"), choice_rows(choices))
        return
    action = orders.give(change, order)
    if not action.on_ballot:
        # A text that he is about to send must still find its unfinished order, or it would go to his allies.
        if user in table.unfinished_orders and not table.unfinished_orders[user].awaits_text:
            change.drop_unfinished_order(user)
        change.show_panel(seat, fresh=True)
    if request.update.callback_query:
        request.edit(request.words("typed-taken"))


def _keep_question(table: Table, user: int, text: str) -> None:
    table.attach(Questions(table.attachment(Questions).lines | {user: text}))


def _ask(request: Request, question: Html, rows: Keyboard) -> None:
    if request.message:
        request.send(Outgoing(question, rows, request.is_private, topic=request.topic, reply_to=request.message_id))
    else:
        request.edit(question, rows)


def _answer(request: Request, table: Table, text: str, picks: Sequence[Seat]) -> AnswerTap:
    return AnswerTap(
        game=table.id, turn=table.turn, user=request.user_id, checksum=_checksum(text), picks=".".join(map(str, picks))
    )


def _checksum(text: str) -> int:
    return crc32(text.encode())


def _label(request: Request, table: Table) -> str:
    narrator = Narrator(table.pack_in(request.runtime.packs), request.words.language)
    return f"{table.title} · {plain(narrator.phase(table.state.phase, table.state.round))}"

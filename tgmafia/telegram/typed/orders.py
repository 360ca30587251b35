"""Typed orders, and the questions that some of them raise."""

from collections.abc import Sequence
from zlib import crc32

from aiogram.filters.callback_data import CallbackData

from tgmafia.engine import Place, Refusal, Seat, whole_number
from tgmafia.hosting import orders, spelled
from tgmafia.hosting.change import Change
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.spelled import Ambiguous
from tgmafia.hosting.table import Table
from tgmafia.telegram.messages import Button, Keyboard, Outgoing, button
from tgmafia.telegram.views.parts import choice_rows
from tgmafia.telegram.visit import Visit
from tgmafia.texts import Html, Narrator, Words, plain


class AnswerTap(CallbackData, prefix="ty"):
    game: str
    turn: int
    user: int
    checksum: int
    """Of the line, so that an answer to an earlier question cannot complete a later one."""
    picks: str = ""
    """Seats, with dots between."""


async def give(visit: Visit, table: Table, text: str) -> None:
    """A refusal is told in private, since it may speak of a role."""
    try:
        async with visit.change(table, turn=table.turn) as change:
            _give(visit, change, text, [])
    except Refusal as refusal:
        words = Words(visit.profile.language or table.language, visit.venue.packs[table.pack])
        visit.send(Outgoing(words(f"refusal-{refusal.reason}"), secret=True), to=visit.user_id)


async def ask_which_game(visit: Visit, tables: Sequence[Table], text: str) -> None:
    for table in tables:
        async with visit.tables.change(table.id) as change:
            change.table.questions[visit.user_id] = text
    rows = [[button(_label(visit, table), _answer(visit, table, text, []))] for table in tables]
    _ask(visit, visit.words("typed-which-game"), rows)


async def answer_tap(_: object, visit: Visit, callback_data: AnswerTap) -> None:
    tap = callback_data
    if tap.user != visit.user_id:
        raise Denied("denied-foreign")
    async with visit.change(visit.table(tap.game), turn=tap.turn) as change:
        # An answer uses the question up, so that a repeated tap adds no second order.
        text = change.table.questions.pop(tap.user, None)
        if text is None or _checksum(text) != tap.checksum:
            raise Denied("denied-typed-again")
        _give(visit, change, text, [whole_number(pick) or 0 for pick in tap.picks.split(".") if pick])


def _give(visit: Visit, change: Change, text: str, picks: list[Seat]) -> None:
    table, user = change.table, visit.user_id
    seat, line = table.seat_of(user), spelled.recognise(change.pack, text)
    if seat is None or line is None:
        raise Denied("denied-not-seated")
    elsewhere = Place.GROUP if visit.is_private else Place.PRIVATE
    spellings = [spelling for spelling in line.spellings if spelling.place is not elsewhere]
    form, args = spelled.form_meant(change.pack, change.game, seat, spellings)
    try:
        order = spelled.read_order(form, args, line.rest, table.names, picks)
    except Ambiguous as ambiguity:
        narrator = Narrator(change.pack, visit.words.language, table.names)
        choices: list[Button] = [
            button(plain(narrator.entry(each)), _answer(visit, table, text, [*picks, each])) for each in ambiguity.seats
        ]
        table.questions[user] = text
        _ask(visit, visit.words("typed-which-player"), choice_rows(choices))
        return
    action = orders.give(change, order)
    if not action.on_ballot:
        # A text that he is about to send must still find its draft, or it would go to his allies.
        if user in table.drafts and not table.drafts[user].awaits_text:
            del table.drafts[user]
        change.show_panel(seat, fresh=True)
    if visit.update.callback_query:
        visit.edit(visit.words("typed-taken"))


def _ask(visit: Visit, question: Html, rows: Keyboard) -> None:
    if visit.message:
        visit.send(Outgoing(question, rows, visit.is_private, topic=visit.topic, reply_to=visit.message_id))
    else:
        visit.edit(question, rows)


def _answer(visit: Visit, table: Table, text: str, picks: Sequence[Seat]) -> AnswerTap:
    return AnswerTap(
        game=table.id, turn=table.turn, user=visit.user_id, checksum=_checksum(text), picks=".".join(map(str, picks))
    )


def _checksum(text: str) -> int:
    return crc32(text.encode())


def _label(visit: Visit, table: Table) -> str:
    narrator = Narrator(visit.venue.packs[table.pack], visit.words.language)
    return f"{table.title} · {plain(narrator.phase(table.state.phase, table.state.round))}"

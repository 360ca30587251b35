"""Typed orders, and the questions that some of them raise.

A question quotes its line, and the answer reads the line from the quote, so that nothing is stored in between.
"""

from collections.abc import Sequence

from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, Message

from tgmafia.engine import Place, Refusal, Seat, whole_number
from tgmafia.hosting import orders, spelled
from tgmafia.hosting.change import Change
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.spelled import Ambiguous, Line
from tgmafia.hosting.table import Table
from tgmafia.telegram.messages import Button, Keyboard, Outgoing, button
from tgmafia.telegram.views.parts import choice_rows
from tgmafia.telegram.visit import Visit
from tgmafia.texts import Html, Narrator, Words, plain


class AnswerTap(CallbackData, prefix="ty"):
    game: str
    turn: int
    standing: int
    """How many orders he had when he was asked, so that a repeated tap does not add another."""
    picks: str = ""
    """Seats, with dots between."""


async def give(visit: Visit, table: Table, line: Line) -> None:
    """A refusal is told in private, since it may speak of a role."""
    try:
        async with visit.change(table, turn=table.turn) as change:
            _give(visit, change, line, [])
    except Refusal as refusal:
        words = Words(visit.profile.language or table.language, visit.venue.packs[table.pack])
        visit.send(Outgoing(words(f"refusal-{refusal.reason}"), secret=True), to=visit.user_id)


def ask_which_game(visit: Visit, tables: Sequence[Table]) -> None:
    rows = [[button(_label(visit, table), _answer(visit, table, []))] for table in tables]
    _ask(visit, visit.words("typed-which-game"), rows)


async def answer_tap(tap: CallbackQuery, visit: Visit, callback_data: AnswerTap) -> None:
    table = visit.table(callback_data.game)
    quoted = tap.message.reply_to_message if isinstance(tap.message, Message) else None
    line = spelled.recognise(visit.venue.packs[table.pack], quoted.text or "") if quoted else None
    if quoted is None or line is None:
        raise Denied("denied-expired")
    if quoted.from_user is None or quoted.from_user.id != visit.user_id:
        raise Denied("denied-foreign")
    picks = [whole_number(pick) or 0 for pick in callback_data.picks.split(".") if pick]
    async with visit.change(table, turn=callback_data.turn) as change:
        if _answer(visit, change.table, []).standing != callback_data.standing:
            raise Denied("denied-typed-again")
        _give(visit, change, line, picks)


def _give(visit: Visit, change: Change, line: Line, picks: list[Seat]) -> None:
    table, user = change.table, visit.user_id
    seat = table.seat_of(user)
    if seat is None:
        raise Denied("denied-not-seated")
    elsewhere = Place.GROUP if visit.is_private else Place.PRIVATE
    spellings = [spelling for spelling in line.spellings if spelling.place is not elsewhere]
    form, args = spelled.form_meant(change.pack, change.game, seat, spellings)
    try:
        order = spelled.read_order(form, args, line.rest, table.names, picks)
    except Ambiguous as ambiguity:
        narrator = Narrator(change.pack, visit.words.language, table.names)
        choices: list[Button] = [
            button(plain(narrator.entry(each)), _answer(visit, table, [*picks, each])) for each in ambiguity.seats
        ]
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


def _answer(visit: Visit, table: Table, picks: Sequence[Seat]) -> AnswerTap:
    # Button data is public, and how many orders someone has is not. A vote cannot be doubled anyway.
    standing = len(table.state.orders_of(table.seat_of(visit.user_id) or 0)) if visit.is_private else 0
    return AnswerTap(game=table.id, turn=table.turn, standing=standing, picks=".".join(map(str, picks)))


def _label(visit: Visit, table: Table) -> str:
    narrator = Narrator(visit.venue.packs[table.pack], visit.words.language)
    return f"{table.title} · {plain(narrator.phase(table.state.phase, table.state.round))}"

"""Reads a typed line by a pack's spellings."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from tgmafia.engine import Args, Form, Game, Give, Kind, Pack, Refusal, Seat, Spelling, form_for, whole_number
from tgmafia.texts import clean_name
from tgmafia.typed_text import fold

MARK = "!"

_WORD = re.compile(r"\S+")
_NAME_START = re.compile(r"[\w@]")
_LIKENESS = 0.8
_AFTER_A_NAME = ",.:;!?"


@dataclass(frozen=True)
class Line:
    spellings: tuple[Spelling, ...]
    """All that its first word can stand for."""
    rest: str
    is_bare: bool = False
    """Its word is nothing but marks, so it may as well be an exclamation."""


class Ambiguous(Exception):
    """A name fits several players."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        super().__init__(seats)
        self.seats = seats


def recognise(pack: Pack[Any], text: str) -> Line | None:
    """A whole word goes before bare marks, so a player whose name is such a word is named by his number."""
    text = text.strip()
    word, rest = _first_word(text)
    if found := _spelled(pack, word):
        return Line(found, rest, is_bare=not word.strip(MARK))
    rest = text.lstrip(MARK)
    found = _spelled(pack, text.removesuffix(rest))
    return Line(found, rest, is_bare=True) if found else None


def guess(pack: Pack[Any], text: str) -> Line | None:
    """What a line that is no order may have been meant as: a word nearly right, or marks before a misspelt name."""
    word, rest = _first_word(text)
    known = [fold(each) for spelling in pack.spellings for each in spelling.words if each.strip(MARK)]
    if close := get_close_matches(fold(word), known, n=1, cutoff=_LIKENESS):
        return Line(_spelled(pack, close[0]), rest)
    return recognise(pack, text) if _NAME_START.match(word.lstrip(MARK)) else None


def is_in_season(pack: Pack[Any], game: Game[Any], spelling: Spelling) -> bool:
    """Whether any role could give this order in this phase, which is no secret."""
    return any(action.id in spelling.actions and game.phase in action.phases for action in pack.actions)


def form_meant(pack: Pack[Any], game: Game[Any], seat: Seat, spellings: Iterable[Spelling]) -> tuple[Form, Args]:
    """The sender's form that the word stands for, and the arguments that it stands for too."""
    refusal = Refusal("not_now")
    for spelling in spellings:
        for action in spelling.actions if spelling.is_for(game.player(seat).role) else ():
            try:
                return form_for(pack, game, seat, action), spelling.args
            except Refusal as error:
                refusal = refusal if error.reason == "not_now" else error
    raise refusal


def read_order(form: Form, args: Args, text: str, names: Sequence[str], picks: Iterable[Seat] = ()) -> Give:
    """`picks` are the sender's answers, in order, about the names that were ambiguous."""
    answers = iter(picks)
    form.check_start(args)
    while text and (field := form.field(args)):
        word, rest = (text, "") if field.param.kind is Kind.TEXT else _first_word(text)
        value = field.read(word)
        if field.param.kind is Kind.PLAYER and value not in field.param.keywords:
            seats, rest = find_players(text, names)
            seats = [seat for seat in seats if field.allows(seat)] or seats[:1]
            if not seats:
                raise Refusal("unknown_player")
            value = seats[0] if len(seats) == 1 else next(answers, 0)
            if value not in seats:
                raise Ambiguous(seats)
        args, text = (*args, value), rest
        form.check_start(args)
    if text and not form.action.caption:
        raise Refusal("too_many")
    return Give(form.seat, form.action.id, args, text)


def find_players(text: str, names: Sequence[str]) -> tuple[list[Seat], str]:
    """Whom the start of the text may mean, and the rest of it.

    A seat's number comes first. Then the most words that spell a whole name, or else the first words of one.
    """
    word, rest = _first_word(text)
    if (number := whole_number(word.rstrip(_AFTER_A_NAME))) and number <= len(names):
        return [number], rest
    folded = {seat: fold(name) for seat, name in enumerate(names, 1)}
    found: tuple[list[Seat], str] = [], text
    for match in _WORD.finditer(text):
        typed = text[: match.end()]
        # A long name was cut when he joined, so what is typed is cut the same way.
        kept = clean_name(typed)
        forms = {fold(kept), fold(kept).rstrip(_AFTER_A_NAME)}
        whole = [seat for seat, name in folded.items() if name in forms]
        begun = [seat for seat, name in folded.items() if any(name.startswith(f"{each} ") for each in forms)]
        if whole or begun:
            found = whole or begun, text[match.end() :].strip()
        if len(kept) < len(" ".join(typed.split())):
            break
    return found


def _spelled(pack: Pack[Any], word: str) -> tuple[Spelling, ...]:
    return tuple(spelling for spelling in pack.spellings if fold(word) in map(fold, spelling.words))


def _first_word(text: str) -> tuple[str, str]:
    word, rest = (*text.split(maxsplit=1), "", "")[:2]
    return word, rest

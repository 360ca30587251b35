"""The buttons and the link of /tournament."""

import re
from enum import StrEnum

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from tgmafia.features.tournament.model import Tournament
from tgmafia.telegram.keyboards import Button, Style, button
from tgmafia.texts import Words

SIGN_UP = "enter"
SIGN_UP_LINK = re.compile(rf"{SIGN_UP}(?P<tournament>[\w-]{{8}})$")


class Act(StrEnum):
    SHOW = "show"
    RECORD = "record"
    WITHDRAW = "leave"
    NEXT = "next"
    START = "start"
    OPEN_MENU = "open"
    MENU = "menu"
    DONE = "done"
    ASK_RULES = "packs"
    RULES = "pack"
    ASK_SEATS = "sizes"
    SEATS = "seats"
    ASK_GAMES = "lengths"
    GAMES = "games"
    ENTRANTS = "list"
    REMOVE = "remove"
    RESTORE = "restore"
    ASK_END = "sure"
    END = "end"
    ASK_GAME = "results"
    AGREE = "agree"


class NewTournamentTap(CallbackData, prefix="newtour"):
    pass


class TournamentTap(CallbackData, prefix="tour"):
    tournament: str
    act: Act
    number: int = 0
    """What is chosen: a size, a count, an entrant, the code of some rules, a page, or a line of the record."""


class CorrectionTap(CallbackData, prefix="correct"):
    tournament: str
    game_number: int
    winners: int = Field(ge=0)
    """A bit for each of the game's players, in the order of their numbers."""
    is_sure: bool = False


class StopTap(CallbackData, prefix="tourstop"):
    game: str


def act_button(words: Words, key: str, tournament: Tournament, act: Act, style: Style | None = None) -> Button:
    return button(words.plain(key), TournamentTap(tournament=tournament.id, act=act), style)


def numbered_tap(tournament: Tournament, act: Act, number: int) -> TournamentTap:
    return TournamentTap(tournament=tournament.id, act=act, number=number)

"""Adjudicates a game that is written down."""

from tgmafia.referee.errors import BrokenFile
from tgmafia.referee.gamefile import GameFile, read_game_file
from tgmafia.referee.match import Match, PhaseRecord, adjudicate
from tgmafia.referee.reports import as_json, as_text, seal_of

__all__ = [
    "BrokenFile",
    "GameFile",
    "Match",
    "PhaseRecord",
    "adjudicate",
    "as_json",
    "as_text",
    "read_game_file",
    "seal_of",
]

"""Adjudicates a game that is written down."""

from tgmafia.referee.errors import BrokenFile
from tgmafia.referee.gamefile import GameFile, read_game_file
from tgmafia.referee.match import Match, PhaseRecord, adjudicate
from tgmafia.referee.reports import as_json, as_text, seal_of
from tgmafia.referee.setupfile import as_setup_file, read_setup_file

__all__ = [
    "BrokenFile",
    "GameFile",
    "Match",
    "PhaseRecord",
    "adjudicate",
    "as_json",
    "as_setup_file",
    "as_text",
    "read_game_file",
    "read_setup_file",
    "seal_of",
]

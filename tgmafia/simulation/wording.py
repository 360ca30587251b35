"""Outcomes and rates in words."""

from typing import Any

from tgmafia.engine import Pack
from tgmafia.simulation.games import UNFINISHED
from tgmafia.texts import Words


def outcome_name(pack: Pack[Any], language: str, outcome: str) -> str:
    """An outcome is named after the side or the role that won, if one did."""
    words = Words(language, pack)
    own = {"draw": "simulate-draw", UNFINISHED: "simulate-unfinished"}
    keys = (f"side-{outcome}", f"role-{outcome}", own.get(outcome, ""))
    name = next((words.plain(key) for key in keys if words.has(key)), outcome)
    return name[:1].upper() + name[1:]


def percent(share: float) -> int:
    return round(share * 100)

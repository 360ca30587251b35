"""Hiding what the dead were."""

from rulepacks.open.night import Ability, Night
from tgmafia.engine import Intent

CLEAN = Ability("clean", Intent.HARM)


def clean_up(night: Night) -> None:
    for move in night.working(CLEAN):
        if move.target in night.dying:
            night.draft.remember(faceless=tuple(sorted({*night.draft.memory.faceless, move.target})))
            night.tell(move.seat, "cleaned", player=move.target, role=night.game.player(move.target).role)

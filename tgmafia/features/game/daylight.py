"""Night and morning, from what a pack declares. A secret phase alone is neither: some packs have secret days."""

import re
from typing import Any

from msgspec import field

from tgmafia.engine import Game, Pack, Phase, has_ballot
from tgmafia.hosting.table import Attachment
from tgmafia.hosting.tables.change import Change


class Daylight(Attachment, tag="daylight"):
    nights: int = field(name="nights", default=0)
    """How many have fallen. One night may take several phases."""
    nightfall: int = field(name="nightfall", default=0)
    morning: int = field(name="morning", default=0)
    """The turns of the latest of each."""


async def follow_daylight(change: Change) -> None:
    table, pack = change.table, change.pack
    if not table.is_running or (change.before and change.before.turn == table.turn):
        return
    light = table.attachment(Daylight)
    was_dark = light.nightfall > light.morning
    if is_dark(pack, change.game):
        if not was_dark:
            light.nights, light.nightfall = light.nights + 1, table.turn
    elif was_dark and _is_day(pack, pack.phase(change.game.phase)):
        light.morning = table.turn
    table.attach(light)


def is_dark(pack: Pack[Any], game: Game[Any]) -> bool:
    phase = pack.phase(game.phase)
    return phase.id == "night" or (phase.secret and (_is_called(phase, "night") or bool(pack.speech(game).asleep)))


def ends_at_dawn(pack: Pack[Any], game: Game[Any]) -> bool:
    """Whether the pack has no other phase in which this night could go on."""
    others = [phase for phase in pack.phases if phase.id != game.phase]
    return bool(others) and all(
        not _is_called(phase, "night") and (_is_day(pack, phase) or phase.passes_by_itself) for phase in others
    )


def _is_day(pack: Pack[Any], phase: Phase) -> bool:
    return not phase.secret or _is_called(phase, "day") or has_ballot(pack, phase.id)


def _is_called(phase: Phase, word: str) -> bool:
    return word in re.findall("[a-z]+", phase.id)

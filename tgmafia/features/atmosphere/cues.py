"""What is due in the present phase, and when. It rests on the game's id and its public times, and on no move."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tgmafia.engine import Lot, Pack
from tgmafia.features.game import Daylight, ends_at_dawn, is_dark
from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.table import Table
from tgmafia.hosting.timing import pace
from tgmafia.pictures import VARIANTS, Banner, Sky

# In seconds, before the time scale.
_DAWN_LEAD, _PICTURE_PATIENCE, _SECONDS_PER_LINE = 3, 30, 20
# The share of a night in which lines come. Its start is for reading, and its end leaves room for the morning.
_FIRST, _LAST = 0.2, 0.8


class Cue(NamedTuple):
    at: float
    until: float
    """After this it is left out."""
    name: str
    """A game gets each name once."""
    banner: Banner | None = None
    """Without one, it is a night line."""


def cues_of(table: Table, pack: Pack[Any], scale: float) -> list[Cue]:
    if table.paused or not table.is_running or table.deadline is None:
        return []
    level, cues = table.settings.atmosphere, list[Cue]()
    if level.has_pictures:
        cues += _pictures(table, pack, table.deadline, scale)
    if level.has_lines and is_dark(pack, table.state):
        cues += _lines(table, pack, table.deadline, scale)
    return sorted(cues, key=lambda cue: cue.at)


def _pictures(table: Table, pack: Pack[Any], deadline: float, scale: float) -> Iterator[Cue]:
    """Dawn breaks just before the deadline, and so stands above the morning's message without holding it up.

    Nobody can foresee nightfall or an early close, so those pictures follow once the phase's prompts are out.
    """
    light = table.attachment(Daylight)

    def cue(sky: Sky, at: float, until: float) -> Cue:
        variant = (Lot(table.id, sky).below(VARIANTS) + light.nights) % VARIANTS
        return Cue(at, until, f"{sky}:{light.nights}", Banner(sky, variant))

    if table.turn in (light.nightfall, light.morning):
        at = table.opened_at + max(pace.sending_allowance(table) * scale, 1)
        yield cue(Sky.NIGHT if table.turn == light.nightfall else Sky.DAWN, at, at + max(_PICTURE_PATIENCE * scale, 1))
    if is_dark(pack, table.state) and ends_at_dawn(pack, table.state):
        yield cue(Sky.DAWN, deadline - _DAWN_LEAD * scale, deadline - scale)


def _lines(table: Table, pack: Pack[Any], deadline: float, scale: float) -> Iterator[Cue]:
    """Times are measured back from the deadline, so they move with a pause or an extension."""
    lot = Lot(table.id, "night lines", table.turn)
    length = pace.phase_length(table, pack, pack.phase(table.state.phase), table.opened_at)
    most = {Pace.LIVE: 2 + lot.below(2), Pace.SLOW: 1}.get(table.pace, 0)
    count = min(most, int(length // _SECONDS_PER_LINE))

    def moment(lines_gone: float) -> float:
        return deadline - length * scale * (1 - _FIRST - (_LAST - _FIRST) * lines_gone / count)

    for number in range(count):
        yield Cue(moment(number + lot.fraction() / 2), moment(number + 1), f"line:{table.turn}:{number}")

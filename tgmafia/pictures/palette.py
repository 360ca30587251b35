"""The colours."""

import re
from typing import Any

from tgmafia.engine import Pack

Colour = str

INK = "#0b0e18"
SKY = "#46568c"
DISTANCE = "#161c30"
MOON = "#f4ead2"
GOLD = "#d8b873"
MUTED = "#8b92a8"

_SPARE = ("#4f9d69", "#c8504f", "#9a6fd0", "#4a9fd8", "#d9a441", "#d76fa3")


def side_colour(pack: Pack[Any], side: str) -> Colour:
    """The pack's own, or else a spare one by the side's place among the pack's sides."""
    own = pack.colours.get(side, "")
    if re.fullmatch("#[0-9a-fA-F]{6}", own):
        return own
    sides = list(dict.fromkeys([*(role.side for role in pack.roles), side]))
    return _SPARE[sides.index(side) % len(_SPARE)]

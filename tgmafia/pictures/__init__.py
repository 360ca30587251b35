"""Role cards, nightfall, dawn and the picture of a result, for any pack. The fonts are credited in fonts/README.md."""

from tgmafia.pictures.cards import RoleCard, draw_card
from tgmafia.pictures.results import Poster, draw_result
from tgmafia.pictures.skies import VARIANTS, Banner, Sky, draw_banner
from tgmafia.pictures.standings import Standings, StandingsRow
from tgmafia.pictures.studio import paint

__all__ = [
    "VARIANTS",
    "Banner",
    "Poster",
    "RoleCard",
    "Sky",
    "Standings",
    "StandingsRow",
    "draw_banner",
    "draw_card",
    "draw_result",
    "paint",
]

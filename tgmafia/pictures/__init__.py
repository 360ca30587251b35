"""Role cards and the picture of a result, for any pack. The fonts are credited in fonts/README.md."""

from tgmafia.pictures.cards import RoleCard, draw_card
from tgmafia.pictures.results import Poster, draw_result
from tgmafia.pictures.studio import paint

__all__ = ["Poster", "RoleCard", "draw_card", "draw_result", "paint"]

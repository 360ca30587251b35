"""Drawing, off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from tgmafia.pictures.cards import RoleCard, draw_card
from tgmafia.pictures.profiles import ProfileCard, draw_profile
from tgmafia.pictures.results import Poster, draw_result
from tgmafia.pictures.skies import Banner, draw_banner
from tgmafia.pictures.standings import Standings, draw_standings

Subject = RoleCard | Poster | Banner | Standings | ProfileCard

# One thread, since the fonts are shared and FreeType lets only one thread use a font at a time.
_PAINTER = ThreadPoolExecutor(1, "pictures")
# Small blocks are used again by the next picture. Whole pictures leave gaps that the thread never gives back.
Image.core.set_block_size(64 * 1024)  # type: ignore[attr-defined]


async def paint(subject: Subject) -> bytes:
    """As JPEG."""
    return await asyncio.wrap_future(_PAINTER.submit(_draw, subject))


def _draw(subject: Subject) -> bytes:
    if isinstance(subject, Standings):
        return draw_standings(subject)
    if isinstance(subject, ProfileCard):
        return draw_profile(subject)
    if isinstance(subject, RoleCard):
        return draw_card(subject)
    return draw_result(subject) if isinstance(subject, Poster) else draw_banner(subject)

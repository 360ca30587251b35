"""Drawing, off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from tgmafia.pictures.cards import RoleCard, draw_card
from tgmafia.pictures.results import Poster, draw_result

# One thread, since the fonts are shared and FreeType lets only one thread use a font at a time.
_PAINTER = ThreadPoolExecutor(1, "pictures")


async def paint(subject: RoleCard | Poster) -> bytes:
    """As JPEG."""
    job = (
        _PAINTER.submit(draw_card, subject) if isinstance(subject, RoleCard) else _PAINTER.submit(draw_result, subject)
    )
    return await asyncio.wrap_future(job)

"""Commands for a message to suggest, as its reader must type them."""

import os
import sys


def command(arguments: str = "") -> str:
    """start.py names itself here, since its users have no `tgmafia` on their PATH."""
    return f"{os.environ.get('START_TGMAFIA', 'tgmafia')} {arguments}".rstrip()


def pip_install(arguments: str) -> str:
    """A bare `pip` would install into another Python than the bot's."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f"{python} -m pip install {arguments}"

"""`tgmafia restore FILE`"""

import time
from argparse import Namespace
from pathlib import Path

from tgmafia.settings import load_settings
from tgmafia.storage.restore import restore


def main(arguments: Namespace) -> int:
    settings = load_settings()
    replaced = restore(Path(arguments.file), settings.database, settings.bot_id, time.time())
    print(f"Restored {settings.database}. Start the bot, and its games go on from there.")
    if replaced:
        print(f"The database that was there is kept as {replaced}")
    return 0

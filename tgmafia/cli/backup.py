"""`tgmafia backup [FILE]`"""

import os
from argparse import Namespace
from datetime import UTC, datetime
from pathlib import Path

from tgmafia.settings import load_settings
from tgmafia.storage.backup import back_up


def main(arguments: Namespace) -> int:
    database = load_settings().database
    dated_name = f"{database.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    target = Path(arguments.file) if arguments.file else database.with_name(dated_name)
    if os.path.isdir(target):  # noqa: PTH112  # `Path.is_dir` raises where the folder is closed to us.
        target /= dated_name
    back_up(database, target)
    print(target)
    return 0

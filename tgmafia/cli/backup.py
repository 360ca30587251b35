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
    # `Path` drops a last slash, and a folder that is missing would become a file of its name.
    is_meant_as_folder = (arguments.file or "").endswith(("/", os.sep))
    if is_meant_as_folder or os.path.isdir(target):  # noqa: PTH112  # `Path.is_dir` raises for a closed folder.
        target /= dated_name
    back_up(database, target)
    print(target)
    return 0

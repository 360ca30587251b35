"""A copy of the database, made while the bot may be writing to it. It blocks, so the bot calls it in a thread."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tgmafia.errors import StartupError
from tgmafia.storage import connecting
from tgmafia.storage.damage import DatabaseDamaged, naming_damage


def back_up(source: Path, target: Path) -> None:
    """The copy gets its name only once it is whole and has passed a check."""
    if os.path.lexists(target):
        raise StartupError(f"{target} already exists. Choose another name.")
    try:
        with checked_copy(source, target.parent) as copy:
            copy.rename(target)
    except DatabaseDamaged as error:
        raise StartupError(f"the database {source} is damaged ({error.found}), so no backup was made.") from error
    except (OSError, sqlite3.Error) as error:
        problem = getattr(error, "strerror", None) or error
        raise StartupError(f"cannot back up {source} to {target} ({problem}).") from error


@contextmanager
def checked_copy(source: Path, folder: Path) -> Iterator[Path]:
    """The database as of one moment, in one file with no log beside it. Move it within `folder` to keep it."""
    with connecting.for_copying(source) as original, TemporaryDirectory(dir=folder, prefix=".tgmafia-") as temporary:
        path = Path(temporary, "copy.db")
        path.touch(0o600)
        with closing(sqlite3.connect(path)) as copy, naming_damage(source):
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            ((verdict,),) = copy.execute("PRAGMA integrity_check(1)")
        if verdict != "ok":
            raise DatabaseDamaged(source, verdict)
        yield path

"""A copy of the database, made while the bot may be writing to it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tgmafia.errors import StartupError
from tgmafia.storage import vitals
from tgmafia.storage.damage import DatabaseDamaged, StorageError, is_damage
from tgmafia.storage.database import Database


async def back_up(source: Path, target: Path) -> None:
    """The copy gets its name only once it is whole and has passed a check."""
    try:
        async with Database.open_read_only(source) as db:
            with _temporary_file(target) as temporary:
                await db.copy_to(temporary)
                await _check(temporary)
    except (OSError, sqlite3.Error, StorageError) as error:
        if is_damage(error) or isinstance(error, DatabaseDamaged):
            raise StartupError(f"the database {source} is damaged, so no backup was made.") from error
        problem = getattr(error, "strerror", None) or error
        raise StartupError(f"cannot back up {source} to {target} ({problem}).") from error


async def _check(copy: Path) -> None:
    async with Database.open_read_only(copy) as db:
        if damage := await vitals.damage(db):
            raise StartupError(f"the database is damaged ({damage}), so no backup was made.")


@contextmanager
def _temporary_file(target: Path) -> Iterator[Path]:
    if os.path.lexists(target):
        raise StartupError(f"{target} already exists. Choose another name.")
    with TemporaryDirectory(dir=target.parent, prefix=".tgmafia-backup-") as folder:
        temporary = Path(folder, target.name)
        temporary.touch(0o600)
        yield temporary
        temporary.rename(target)

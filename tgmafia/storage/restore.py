"""Puts a backup in the database's place."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from tgmafia.errors import StartupError
from tgmafia.storage import connecting, schema
from tgmafia.storage.backup import back_up, checked_copy
from tgmafia.storage.backup_folder import BackupFolder, Occasion
from tgmafia.storage.damage import DatabaseDamaged


def restore(backup: Path, database: Path, bot_id: int | None, now: float) -> Path | None:
    """Nothing changes unless the backup passes every check. Returns where the replaced database is kept, if any."""
    try:
        if not backup.is_file():
            raise StartupError(f"there is no file {backup}.")
        if connecting.is_another_kind_of_file(backup):
            raise StartupError(f"{backup} is not a backup of tgmafia. If it is an archive, unpack it first.")
        with connecting.locked(database) as file, checked_copy(backup, file.parent) as copy:
            _check_origin(copy, backup, bot_id)
            replaced = _set_aside(file, BackupFolder(database), now) if file.exists() else None
            # A log of the replaced database would damage the restored one.
            for suffix in ("-wal", "-shm", "-journal"):
                Path(f"{file}{suffix}").unlink(missing_ok=True)
            copy.replace(file)
    except DatabaseDamaged as error:
        raise StartupError(f"{backup} is damaged ({error.found}). Nothing was changed. Try an older one.") from error
    except (OSError, sqlite3.Error) as error:
        raise StartupError(f"cannot restore {backup} ({getattr(error, 'strerror', None) or error}).") from error
    return replaced


def _check_origin(copy: Path, backup: Path, bot_id: int | None) -> None:
    with closing(sqlite3.connect(copy)) as connection:
        ((version,),) = connection.execute("PRAGMA user_version")
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not version or not {"meta", "games", "outbox"} <= tables:
            raise StartupError(f"{backup} is not a backup of tgmafia.")
        if version > schema.latest_version():
            raise StartupError(f"{backup} was written by a newer tgmafia. Upgrade tgmafia first.")
        for (owner,) in connection.execute("SELECT value FROM meta WHERE key = 'bot_id'").fetchall():
            if bot_id not in (None, int(owner)):
                raise StartupError(f"{backup} belongs to the bot {owner}, and TGMAFIA_BOT_TOKEN to the bot {bot_id}.")


def _set_aside(file: Path, folder: BackupFolder, now: float) -> Path:
    """As one file, or byte for byte and with its log if it is too damaged for SQLite to copy."""
    kept = folder.new_file(Occasion.RESTORE, now)
    try:
        back_up(file, kept)
    except StartupError:
        for suffix in ("", "-wal"):
            if Path(f"{file}{suffix}").exists():
                shutil.copy(f"{file}{suffix}", f"{kept}{suffix}")
    return kept

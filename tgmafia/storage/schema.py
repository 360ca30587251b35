"""Brings a database up to date by the numbered files in `migrations/`."""

from importlib.resources import files

import aiosqlite

from tgmafia.errors import StartupError


def migrations() -> list[tuple[int, str]]:
    scripts = (file for file in files("tgmafia.storage").joinpath("migrations").iterdir() if file.name.endswith(".sql"))
    return sorted((int(file.name.partition("_")[0]), file.read_text(encoding="utf-8")) for file in scripts)


async def migrate(connection: aiosqlite.Connection) -> None:
    known = migrations()
    ((version, tables),) = await connection.execute_fetchall(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    )
    if version > known[-1][0]:
        raise StartupError("the database was written by a newer tgmafia. Upgrade tgmafia, or restore an older backup.")
    if tables and not version:
        raise StartupError("the database belongs to another program. Set TGMAFIA_DATABASE to another file.")
    for number, script in known:
        if number > version:
            await connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")

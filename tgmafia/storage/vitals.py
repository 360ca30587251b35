"""The state of the database as a whole."""

from tgmafia.storage.database import Database


async def size_in_bytes(db: Database) -> int:
    ((size,),) = await db.read("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    return int(size)


async def unsent_items(db: Database) -> int:
    ((count,),) = await db.read("SELECT count(*) FROM outbox")
    return int(count)


async def damage(db: Database) -> str | None:
    """The first fault that a check of every page finds."""
    ((verdict,),) = await db.read("PRAGMA integrity_check(1)")
    return None if verdict == "ok" else " ".join(verdict.split())

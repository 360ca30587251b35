"""Groups' settings, and where a group has moved."""

from tgmafia.storage.database import Database, Work


async def settings_of(db: Database, group_id: int) -> bytes | None:
    rows = await db.read("SELECT settings FROM groups WHERE id = ?", group_id)
    return rows[0][0] if rows else None


def save_settings(work: Work, group_id: int, settings: bytes) -> None:
    work.write("INSERT OR REPLACE INTO groups VALUES (?, ?)", group_id, settings)


async def moves(db: Database) -> dict[int, int]:
    return {row[0]: row[1] for row in await db.read("SELECT id, chat_id FROM moved_groups")}


def save_move(work: Work, group_id: int, chat_id: int) -> None:
    work.write("INSERT OR REPLACE INTO moved_groups VALUES (?, ?)", group_id, chat_id)

"""Who plays in which group."""

from tgmafia.storage.database import Database, Work


def note(work: Work, user: int, group: int, name: str, title: str) -> None:
    work.write("INSERT OR REPLACE INTO regulars VALUES (?, ?, ?, ?)", user, group, name, title)


async def groups_of(db: Database, user: int) -> dict[int, str]:
    """Each with its title."""
    return {row[0]: row[1] for row in await db.read("SELECT group_id, title FROM regulars WHERE user = ?", user)}


def erase(work: Work, user: int) -> None:
    work.write("DELETE FROM regulars WHERE user = ?", user)

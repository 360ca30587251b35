"""Who is waiting for a group's next lobby."""

from tgmafia.storage.database import Database, Work


async def waiting(db: Database, group_id: int) -> list[int]:
    return [row[0] for row in await db.read("SELECT user_id FROM next_game WHERE group_id = ?", group_id)]


def add(work: Work, group_id: int, user_id: int) -> None:
    work.write("INSERT OR IGNORE INTO next_game VALUES (?, ?)", group_id, user_id)


def remove(work: Work, group_id: int, user_id: int) -> None:
    work.write("DELETE FROM next_game WHERE (group_id, user_id) = (?, ?)", group_id, user_id)


def erase_user(work: Work, user_id: int) -> None:
    work.write("DELETE FROM next_game WHERE user_id = ?", user_id)

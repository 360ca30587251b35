"""The groups that serve as rooms, who is inside them, and how many were created lately."""

from dataclasses import dataclass, field

import msgspec

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


class Lease(msgspec.Struct, frozen=True):
    """One faction's hold on a room, for one game."""

    game: str = msgspec.field(name="game")
    faction: str = msgspec.field(name="faction")
    link: str = msgspec.field(name="link")
    first_message: int = msgspec.field(name="first_message")


@dataclass
class Room:
    chat_id: int
    title: str
    giver: int | None
    """None if the operator's account created it."""
    owner: int | None
    """Remembered, since an owner who leaves can come back."""
    retired: bool = False
    """Taken out of the pool, but still serving its last game."""
    lease: Lease | None = None
    inside: set[int] = field(default_factory=set)


async def all_rooms(db: Database) -> dict[int, Room]:
    rooms = {
        chat_id: Room(chat_id, title, giver, owner, bool(retired), lease and msgspec.json.decode(lease, type=Lease))
        for chat_id, title, giver, owner, retired, lease in await db.read("SELECT * FROM rooms")
    }
    for chat_id, user in await db.read("SELECT chat_id, user_id FROM room_members JOIN rooms USING (chat_id)"):
        rooms[chat_id].inside.add(user)
    return rooms


def save(transaction: Transaction, room: Room) -> None:
    """Its lease and its members are left as they are."""
    transaction.write(
        """INSERT INTO rooms VALUES (?, ?, ?, ?, ?, NULL) ON CONFLICT DO UPDATE SET
            title = excluded.title, giver = excluded.giver, owner = excluded.owner, retired = excluded.retired""",
        room.chat_id,
        room.title,
        room.giver,
        room.owner,
        room.retired,
    )


def save_lease(transaction: Transaction, chat_id: int, lease: Lease | None) -> None:
    transaction.write("UPDATE rooms SET lease = ? WHERE chat_id = ?", lease and msgspec.json.encode(lease), chat_id)


def drop_retired(transaction: Transaction) -> None:
    transaction.write("DELETE FROM rooms WHERE retired AND lease IS NULL")
    transaction.write("DELETE FROM room_members WHERE chat_id NOT IN (SELECT chat_id FROM rooms)")


def add_member(transaction: Transaction, chat_id: int, user: int) -> None:
    transaction.write("INSERT OR IGNORE INTO room_members VALUES (?, ?)", chat_id, user)


def remove_member(transaction: Transaction, chat_id: int, user: int) -> None:
    transaction.write("DELETE FROM room_members WHERE (chat_id, user_id) = (?, ?)", chat_id, user)


async def regulars(db: Database, group: int | None, limit: int) -> list[int]:
    """Of one group, or of all."""
    rows = await db.read(
        "SELECT DISTINCT user FROM regulars WHERE group_id = coalesce(?, group_id) LIMIT ?", group, limit
    )
    return [row[0] for row in rows]


async def creations_since(db: Database, since: float) -> int:
    return int((await db.read("SELECT count(*) FROM room_creations WHERE attempted_at > ?", since))[0][0])


def note_creation(transaction: Transaction, now: float, keep_since: float) -> None:
    transaction.write("DELETE FROM room_creations WHERE attempted_at <= ?", keep_since)
    transaction.write("INSERT INTO room_creations VALUES (?)", now)


async def creation_paused_until(db: Database) -> float:
    rows = await db.read("SELECT value FROM meta WHERE key = 'room_creation_paused_until'")
    return float(rows[0][0]) if rows else 0.0


def pause_creation(transaction: Transaction, until: float) -> None:
    transaction.write("INSERT OR REPLACE INTO meta VALUES ('room_creation_paused_until', ?)", until)


async def relay_choice(db: Database, game: str, user: int) -> str | None:
    rows = await db.read("SELECT faction FROM relay_choices WHERE (game, user_id) = (?, ?)", game, user)
    return rows[0][0] if rows else None


def save_relay_choice(transaction: Transaction, game: str, user: int, faction: str) -> None:
    transaction.write("INSERT OR REPLACE INTO relay_choices VALUES (?, ?, ?)", game, user, faction)


def erase_relay_choices(transaction: Transaction, user: int) -> None:
    transaction.write("DELETE FROM relay_choices WHERE user_id = ?", user)

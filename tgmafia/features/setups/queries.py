"""Groups' house setups, and the unsaved ones that users are building."""

from typing import NamedTuple

from msgspec import Struct, field, json

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


class Setup(NamedTuple):
    id: int
    name: str
    pack: str
    roles: tuple[str, ...]


class UnsavedSetup(Struct, frozen=True):
    group: int = field(name="group")
    title: str = field(name="title")
    """The group's."""
    pack: str = field(name="pack", default="")
    """Empty until one is chosen."""
    roles: tuple[str, ...] = field(name="roles", default=())
    message: int = field(name="message", default=0)
    """The one that shows it. Any other builder shows an older cast."""
    name_asked_at: float = field(name="name_asked_at", default=0.0)
    """When he tapped Save, if he has yet to send the name."""


async def of_group(db: Database, group: int) -> list[Setup]:
    rows = await db.read("SELECT id, name, pack, roles FROM setups WHERE group_id = ? ORDER BY id", group)
    return [Setup(number, name, pack, json.decode(roles, type=tuple[str, ...])) for number, name, pack, roles in rows]


def save(transaction: Transaction, unsaved: UnsavedSetup, name: str, key: str) -> None:
    """It takes the place of the group's setup with the same key."""
    transaction.write(
        "INSERT INTO setups (group_id, key, name, pack, roles) VALUES (?, ?, ?, ?, ?) ON CONFLICT (group_id, key) "
        "DO UPDATE SET name = excluded.name, pack = excluded.pack, roles = excluded.roles",
        *(unsaved.group, key, name, unsaved.pack, json.encode(unsaved.roles)),
    )


def delete(transaction: Transaction, setup: Setup) -> None:
    transaction.write("DELETE FROM setups WHERE id = ?", setup.id)


async def unsaved_of(db: Database, user: int) -> UnsavedSetup | None:
    rows = await db.read("SELECT draft FROM setup_drafts WHERE user = ?", user)
    return json.decode(rows[0][0], type=UnsavedSetup) if rows else None


def keep_unsaved(transaction: Transaction, user: int, unsaved: UnsavedSetup) -> None:
    transaction.write("INSERT OR REPLACE INTO setup_drafts VALUES (?, ?)", user, json.encode(unsaved))


def drop_unsaved(transaction: Transaction, user: int) -> None:
    transaction.write("DELETE FROM setup_drafts WHERE user = ?", user)

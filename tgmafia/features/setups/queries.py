"""Where groups' setups and users' drafts are stored."""

from typing import Any

from msgspec import json

from tgmafia.engine import Setup
from tgmafia.features.setups.model import HouseSetup, UnsavedSetup
from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction

_COLUMNS = "id, name, pack, roles, design, share_code"


async def of_group(db: Database, group: int) -> list[HouseSetup]:
    return list(map(_setup, await db.read(f"SELECT {_COLUMNS} FROM setups WHERE group_id = ? ORDER BY id", group)))


async def shared_as(db: Database, code: str) -> HouseSetup | None:
    return next(map(_setup, await db.read(f"SELECT {_COLUMNS} FROM setups WHERE share_code = ?", code)), None)


def _setup(row: Any) -> HouseSetup:
    number, name, pack, roles, design, code = row
    cast = json.decode(roles, type=tuple[str, ...])
    return HouseSetup(number, name, pack, cast, design and json.decode(design, type=Setup), code)


def save(transaction: Transaction, unsaved: UnsavedSetup, name: str, key: str) -> None:
    """It takes the place of the group's setup with the same key, whose link then leads to it."""
    design = json.encode(unsaved.design) if unsaved.design else None
    transaction.write(
        "INSERT INTO setups (group_id, key, name, pack, roles, design) VALUES (?, ?, ?, ?, ?, ?) "
        "ON CONFLICT (group_id, key) DO UPDATE "
        "SET name = excluded.name, pack = excluded.pack, roles = excluded.roles, design = excluded.design",
        *(unsaved.group, key, name, unsaved.pack, json.encode(unsaved.roles), design),
    )


def share(transaction: Transaction, setup: HouseSetup, code: str) -> None:
    transaction.write("UPDATE setups SET share_code = ? WHERE id = ?", code, setup.id)


def delete(transaction: Transaction, setup: HouseSetup) -> None:
    transaction.write("DELETE FROM setups WHERE id = ?", setup.id)


async def unsaved_of(db: Database, user: int) -> UnsavedSetup | None:
    rows = await db.read("SELECT draft FROM setup_drafts WHERE user = ?", user)
    return json.decode(rows[0][0], type=UnsavedSetup) if rows else None


def keep_unsaved(transaction: Transaction, user: int, unsaved: UnsavedSetup) -> None:
    transaction.write("INSERT OR REPLACE INTO setup_drafts VALUES (?, ?)", user, json.encode(unsaved))


def drop_unsaved(transaction: Transaction, user: int) -> None:
    transaction.write("DELETE FROM setup_drafts WHERE user = ?", user)

"""Groups' house setups, and the unsaved ones that users are building."""

from typing import Any, NamedTuple

from msgspec import Struct, field, json
from msgspec.structs import replace

from tgmafia.engine import Setup
from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction

NO_GROUP = 0
"""Of a draft that came as a file, before its sender opened any group's setups."""

_COLUMNS = "id, name, pack, roles, design, share_code"


class HouseSetup(NamedTuple):
    id: int
    """0 if no group keeps it."""
    name: str
    pack: str
    roles: tuple[str, ...] = ()
    design: Setup | None = None
    """In place of `roles`, in a pack whose roles are data."""
    share_code: str | None = None


class UnsavedSetup(Struct, frozen=True):
    group: int = field(name="group")
    title: str = field(name="title")
    """The group's."""
    pack: str = field(name="pack", default="")
    """Empty until one is chosen."""
    roles: tuple[str, ...] = field(name="roles", default=())
    message: int = field(name="message", default=0)
    """The one that shows `roles`. Any other builder shows an older cast."""
    name_asked_at: float = field(name="name_asked_at", default=0.0)
    """When he was asked for a name, if he has yet to send it."""
    question: str = field(name="question", default="")
    """The data of the button that asked, if it was about a role and not about the setup's name."""
    design: Setup | None = field(name="design", default=None)
    cast: int = field(name="cast", default=0)
    """The place of the design's cast that he is working on."""
    edition: int = field(name="edition", default=0)
    """The design's buttons carry it, so that those of an earlier draft do nothing."""

    def starting(self, pack: str, *, design: Setup | None = None) -> "UnsavedSetup":
        """The next draft for the same group."""
        return UnsavedSetup(self.group, self.title, pack, design=design, edition=self.edition + 1)

    def with_no_question(self) -> "UnsavedSetup":
        return replace(self, name_asked_at=0.0, question="")

    def is_saved_as(self, setup: HouseSetup) -> bool:
        return (self.pack, self.roles, self.design) == (setup.pack, setup.roles, setup.design)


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

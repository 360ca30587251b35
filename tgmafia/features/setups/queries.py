"""Groups' house setups, and the unsaved ones that users are building."""

from hashlib import blake2b
from typing import Any, NamedTuple

from msgspec import Struct, field, json
from msgspec.structs import replace

from tgmafia.engine import Setup
from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction

NO_GROUP = 0
"""Of a draft that came as a file, before its sender opened any group's setups."""
MOST_SET_ASIDE = 3

_COLUMNS = "id, name, pack, roles, design, share_code"
_USUAL_TABLE = 8


class Draft(Struct, frozen=True):
    pack: str = field(name="pack")
    roles: tuple[str, ...] = field(name="roles", default=())
    design: Setup | None = field(name="design", default=None)

    @property
    def token(self) -> str:
        return blake2b(json.encode(self), digest_size=6).hexdigest()


class HouseSetup(NamedTuple):
    id: int
    """0 if no group keeps it."""
    name: str
    pack: str
    roles: tuple[str, ...] = ()
    design: Setup | None = None
    """In place of `roles`, in a pack whose roles are data."""
    share_code: str | None = None

    @property
    def draft(self) -> Draft:
        return Draft(self.pack, self.roles, self.design)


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
    is_changed: bool = field(name="is_changed", default=False)
    """Since it was opened or saved, so that it exists nowhere else."""
    set_aside: tuple[Draft, ...] = field(name="set_aside", default=())
    """Work whose place something else took, the latest first."""

    @property
    def draft(self) -> Draft:
        return Draft(self.pack, self.roles, self.design)

    def starting(self, draft: Draft) -> "UnsavedSetup":
        """The next draft for the same group. It opens at a cast of a usual size, which shows more than the smallest."""
        sizes = [sum(cast.values()) for cast in draft.design.casts] if draft.design else [0]
        return UnsavedSetup(
            self.group,
            self.title,
            draft.pack,
            draft.roles,
            design=draft.design,
            cast=sizes.index(min(sizes, key=lambda size: abs(size - _USUAL_TABLE))),
            edition=self.edition + 1,
            set_aside=(self.setting_aside(self.draft) if self.is_changed else self).set_aside,
        )

    def setting_aside(self, draft: Draft) -> "UnsavedSetup":
        return replace(self, set_aside=(draft, *(each for each in self.set_aside if each != draft))[:MOST_SET_ASIDE])

    def with_no_question(self) -> "UnsavedSetup":
        return replace(self, name_asked_at=0.0, question="")

    def is_saved_as(self, setup: HouseSetup) -> bool:
        return self.draft == setup.draft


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

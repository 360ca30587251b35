"""Groups' house setups, and the drafts of new ones."""

from typing import NamedTuple

from msgspec import Struct, field, json

from tgmafia.storage.database import Database, Work


class Setup(NamedTuple):
    id: int
    name: str
    pack: str
    roles: tuple[str, ...]


class SetupDraft(Struct, frozen=True):
    group: int = field(name="group")
    title: str = field(name="title")
    """The group's."""
    pack: str = field(name="pack", default="")
    """Empty until one is chosen."""
    roles: tuple[str, ...] = field(name="roles", default=())


async def of_group(db: Database, group: int) -> list[Setup]:
    rows = await db.read("SELECT id, name, pack, roles FROM setups WHERE group_id = ? ORDER BY id", group)
    return [Setup(number, name, pack, json.decode(roles, type=tuple[str, ...])) for number, name, pack, roles in rows]


def save(work: Work, draft: SetupDraft, name: str, key: str) -> None:
    """It takes the place of the group's setup with the same key."""
    work.write(
        "INSERT INTO setups (group_id, key, name, pack, roles) VALUES (?, ?, ?, ?, ?) ON CONFLICT (group_id, key) "
        "DO UPDATE SET name = excluded.name, pack = excluded.pack, roles = excluded.roles",
        *(draft.group, key, name, draft.pack, json.encode(draft.roles)),
    )


def delete(work: Work, setup: Setup) -> None:
    work.write("DELETE FROM setups WHERE id = ?", setup.id)


async def draft_of(db: Database, user: int) -> SetupDraft | None:
    rows = await db.read("SELECT draft FROM setup_drafts WHERE user = ?", user)
    return json.decode(rows[0][0], type=SetupDraft) if rows else None


def keep_draft(work: Work, user: int, draft: SetupDraft) -> None:
    work.write("INSERT OR REPLACE INTO setup_drafts VALUES (?, ?)", user, json.encode(draft))


def drop_draft(work: Work, user: int) -> None:
    work.write("DELETE FROM setup_drafts WHERE user = ?", user)

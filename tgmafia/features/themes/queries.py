"""Earlier themes, offers, and who is editing. The present theme is in the group's settings."""

from hashlib import blake2b
from math import inf
from typing import NamedTuple, TypeVar

from msgspec import Struct, field, json

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction
from tgmafia.texts.theme import Picture, Theme

UNDO_STEPS, OFFERS_KEPT = 20, 50

_KINDS: dict[type, str] = {Theme: "theme", Picture: "picture"}

Offer = TypeVar("Offer", Theme, Picture)


class Question(Struct, frozen=True):
    """The button that asked an admin for a name, lines or a picture."""

    tap: str = field(name="tap")
    asked_at: float = field(name="asked_at")


class Earlier(NamedTuple):
    step: int
    theme: Theme


async def last_before(db: Database, group: int, step: float = inf) -> Earlier | None:
    rows = await db.read(
        "SELECT step, theme FROM theme_history WHERE group_id = ? AND step < ? ORDER BY step DESC LIMIT 1", group, step
    )
    return Earlier(rows[0][0], json.decode(rows[0][1], type=Theme)) if rows else None


def keep_earlier(transaction: Transaction, group: int, earlier: Earlier) -> None:
    transaction.write("INSERT INTO theme_history VALUES (?, ?, ?)", group, earlier.step, json.encode(earlier.theme))
    transaction.write("DELETE FROM theme_history WHERE group_id = ? AND step <= ?", group, earlier.step - UNDO_STEPS)


def drop_earlier(transaction: Transaction, group: int, step: int) -> None:
    transaction.write("DELETE FROM theme_history WHERE group_id = ? AND step = ?", group, step)


def offer(transaction: Transaction, group: int, offered: Theme | Picture) -> str:
    """Returns its token, which is the same whenever the same thing is offered."""
    body, kind = json.encode(offered), _KINDS[type(offered)]
    token = blake2b(body, digest_size=7).hexdigest()
    transaction.write("INSERT OR REPLACE INTO theme_offers VALUES (?, ?, ?, ?)", token, group, kind, body)
    transaction.write(
        """DELETE FROM theme_offers WHERE rowid IN
            (SELECT rowid FROM theme_offers WHERE group_id = ? AND kind = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)""",
        *(group, kind, OFFERS_KEPT),
    )
    return token


async def offered(db: Database, token: str, kind: type[Offer]) -> Offer | None:
    rows = await db.read("SELECT body FROM theme_offers WHERE token = ? AND kind = ? LIMIT 1", token, _KINDS[kind])
    return json.decode(rows[0][0], type=kind) if rows else None


async def edited_group(db: Database, user: int) -> int | None:
    rows = await db.read("SELECT group_id FROM theme_editors WHERE user = ?", user)
    return int(rows[0][0]) if rows else None


async def open_questions(db: Database) -> dict[int, Question]:
    rows = await db.read("SELECT user, question FROM theme_editors WHERE question IS NOT NULL")
    return {user: json.decode(question, type=Question) for user, question in rows}


def note_editor(transaction: Transaction, user: int, group: int, question: Question | None) -> None:
    stored = json.encode(question) if question else None
    transaction.write("INSERT OR REPLACE INTO theme_editors VALUES (?, ?, ?)", user, group, stored)


def drop_question(transaction: Transaction, user: int) -> None:
    transaction.write("UPDATE theme_editors SET question = NULL WHERE user = ?", user)


def forget_editor(transaction: Transaction, user: int) -> None:
    transaction.write("DELETE FROM theme_editors WHERE user = ?", user)

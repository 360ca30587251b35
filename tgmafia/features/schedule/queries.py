"""Groups' plans, and who will come."""

from msgspec import convert, to_builtins
from msgspec.structs import astuple

from tgmafia.features.schedule.plans import Plan
from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


async def find(db: Database, plan_id: str) -> Plan | None:
    return next(iter(await _plans(db, "id = ?", plan_id)), None)


async def of_group(db: Database, group: int) -> list[Plan]:
    return sorted(await _plans(db, "group_id = ?", group), key=lambda plan: plan.starts_at)


async def due(db: Database, now: float) -> list[Plan]:
    return await _plans(db, "due_at <= ? ORDER BY due_at", now)


async def with_user(db: Database, user: int) -> list[Plan]:
    return await _plans(db, "host_id = ? OR id IN (SELECT plan FROM plan_guests WHERE user_id = ?)", user, user)


async def _plans(db: Database, condition: str, *parameters: object) -> list[Plan]:
    rows = await db.read(f"SELECT * FROM plans WHERE {condition}", *parameters)
    return [convert(dict(zip(Plan.__struct_fields__, row, strict=True)), Plan, strict=False) for row in rows]


async def first_due_at(db: Database, after: float) -> float | None:
    first: float | None = (await db.read("SELECT min(due_at) FROM plans WHERE due_at > ?", after))[0][0]
    return first


async def groups(db: Database) -> set[int]:
    return {row[0] for row in await db.read("SELECT DISTINCT group_id FROM plans")}


def save(transaction: Transaction, plan: Plan) -> None:
    """The host is written only once, so that nothing brings back one who has been forgotten meanwhile."""
    transaction.write(
        """INSERT INTO plans VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
            rules = excluded.rules, starts = excluded.starts, zone = excluded.zone, is_weekly = excluded.is_weekly,
            step = excluded.step, due_at = excluded.due_at""",
        *to_builtins(astuple(plan)),
    )


def delete(transaction: Transaction, plan: Plan) -> None:
    clear_guests(transaction, plan)
    transaction.write("DELETE FROM plans WHERE id = ?", plan.id)


async def guests(db: Database, plan: Plan) -> dict[int, str]:
    """Their names, in the order in which they answered."""
    rows = await db.read("SELECT user_id, name FROM plan_guests WHERE plan = ? ORDER BY said_at", plan.id)
    return {row[0]: row[1] for row in rows}


def add_guest(transaction: Transaction, plan: Plan, user: int, name: str, now: float) -> None:
    transaction.write("INSERT OR IGNORE INTO plan_guests VALUES (?, ?, ?, ?)", plan.id, user, name, now)


def remove_guest(transaction: Transaction, plan: Plan, user: int) -> None:
    transaction.write("DELETE FROM plan_guests WHERE (plan, user_id) = (?, ?)", plan.id, user)


def clear_guests(transaction: Transaction, plan: Plan) -> None:
    transaction.write("DELETE FROM plan_guests WHERE plan = ?", plan.id)


def remove_user(transaction: Transaction, plan: Plan, user: int) -> None:
    remove_guest(transaction, plan, user)
    transaction.write("UPDATE plans SET host_id = NULL, host_name = '' WHERE (id, host_id) = (?, ?)", plan.id, user)

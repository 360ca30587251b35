"""How transactions reach the disk."""

import asyncio
import sqlite3

import pytest

from tgmafia.storage import Database, Transaction, database


def noting(*keys):
    transaction = Transaction()
    for key in keys:
        transaction.write("INSERT INTO meta VALUES (?, 1)", key)
    return transaction


async def noted(db):
    return {key for (key,) in await db.read("SELECT key FROM meta")}


@pytest.fixture
async def db(tmp_path):
    async with Database.open(tmp_path / "bot.db") as db:
        yield db


@pytest.fixture
def busy(monkeypatch):
    monkeypatch.setattr(database, "_BUSY_SECONDS", 3600)
    monkeypatch.setattr(database, "_LONGEST_WAIT", 3600)
    monkeypatch.setattr(database, "_BUSY_COMMITS", 1)


async def test_a_faulty_transaction_leaves_nothing_and_fails_no_other(db):
    faulty, sound = await asyncio.gather(db.commit(noting("a", "a")), db.commit(noting("b")), return_exceptions=True)
    assert (type(faulty), sound) == (sqlite3.IntegrityError, None)
    assert await noted(db) == {"b"}


async def test_what_can_wait_shares_the_next_sync(busy, db):
    await db.commit(noting("a"))
    statements = []
    await db._connection.set_trace_callback(statements.append)
    waiting = asyncio.create_task(db.commit(noting("b"), can_wait=True))
    for _ in range(5):
        await asyncio.sleep(0)
    assert not statements
    await asyncio.gather(db.commit(noting("c")), waiting)
    assert (await noted(db), statements.count("COMMIT")) == ({"a", "b", "c"}, 1)


async def test_what_can_wait_is_written_although_nothing_follows(busy, db, monkeypatch):
    await db.commit(noting("quiet"), can_wait=True)
    await db.commit(noting("a"))
    monkeypatch.setattr(database, "_LONGEST_WAIT", 0)
    await db.commit(noting("b"), can_wait=True)
    assert await noted(db) == {"quiet", "a", "b"}


async def test_closing_writes_what_waits(busy, tmp_path):
    async with Database.open(tmp_path / "bot.db") as db:
        await db.commit(noting("a"))
        waiting = asyncio.create_task(db.commit(noting("b"), can_wait=True))
        await asyncio.sleep(0)
        waiting.cancel()
    async with Database.open(tmp_path / "bot.db") as db:
        assert await noted(db) == {"a", "b"}

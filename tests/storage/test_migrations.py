import pytest

from tests.cli.tools import dump
from tgmafia.errors import StartupError
from tgmafia.storage import Database, StorageError, Transaction, schema

FIRST = (1, "CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('1') -- no line break follows")


@pytest.fixture
def open_with(monkeypatch, tmp_path):
    async def open_with(*migrations):
        monkeypatch.setattr(schema, "migrations", lambda: list(migrations))
        async with Database.open(tmp_path / "bot.db") as db:
            return await db.version(), [text for (text,) in await db.read("SELECT text FROM notes")]

    return open_with


def note(number):
    return number, f"INSERT INTO notes VALUES ('{number}');"


def test_migrations_are_in_order_and_no_two_share_a_number():
    numbers = [number for number, _ in schema.migrations()]
    assert numbers == sorted(set(numbers))
    assert numbers[0] == 1


async def test_each_migration_runs_once_and_in_order(open_with):
    assert await open_with(FIRST, note(2)) == (2, ["1", "2"])
    assert await open_with(FIRST, note(2), note(9), note(10)) == (10, ["1", "2", "9", "10"])
    assert await open_with(FIRST, note(2), note(9), note(10)) == (10, ["1", "2", "9", "10"])


async def test_an_upgrade_that_fails_changes_nothing(open_with, tmp_path):
    await open_with(FIRST)
    before = dump(tmp_path / "bot.db")
    with pytest.raises(StartupError, match="left as it was"):
        await open_with(FIRST, note(2), (3, "DROP TABLE notes; INSERT INTO nowhere VALUES (1);"))
    assert dump(tmp_path / "bot.db") == before
    assert await open_with(FIRST) == (1, ["1"])


async def test_the_read_only_way_in_neither_upgrades_nor_writes(open_with, monkeypatch, tmp_path):
    await open_with(FIRST)
    monkeypatch.setattr(schema, "migrations", lambda: [FIRST, note(2)])
    transaction = Transaction()
    transaction.write("DELETE FROM notes")
    async with Database.open_read_only(tmp_path / "bot.db") as db:
        assert await db.version() == 1
        with pytest.raises(StorageError, match="readonly"):
            await db.commit(transaction)

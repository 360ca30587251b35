import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.bot.texts import text
from tgmafia.storage import Database, Transaction, damage, games
from tgmafia.storage.damage import DatabaseDamaged


def zero(path, name):
    """The root page of a table or an index, or with no name the file's first page."""
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (name,)).fetchone() or (1,)
        (size,) = db.execute("PRAGMA page_size").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


@pytest.mark.parametrize(
    ("name", "is_large"),
    [
        ("games", True),
        ("journal", True),
        ("inbox", False),
        ("", False),
        ("games_by_end", False),
        ("games_by_end", True),
    ],
)
async def test_damage_at_the_start_is_one_line(club, point_at, command, monkeypatch, name, is_large):
    if is_large:
        monkeypatch.setattr(damage, "CHECKED_WHOLE", 0)
    await club.stop_bot()
    zero(club.settings["database"], name)
    point_at(club.server, database=club.settings["database"])
    status, _, error = await command("run")
    (line,) = error.splitlines()
    assert status == 2
    assert "is damaged" in line
    assert "Restore a backup" in line


@pytest.mark.parametrize("name", ["games", "inbox", "journal"])
async def test_damage_that_is_met_later_stops_the_bot_and_blames_no_rules(club, monkeypatch, name):
    await club.open_lobby()
    await club.stop_bot()
    zero(club.settings["database"], name)
    monkeypatch.setattr("tgmafia.storage.connecting.check_at_start", lambda *_: asyncio.sleep(0))
    club.owner.say(club.group, "/begin")
    monkeypatch.setattr(club, "settle", lambda: asyncio.sleep(0))

    async def run():
        await club.start_bot()
        await asyncio.wait_for(asyncio.gather(*map(asyncio.shield, club.app.tasks)), 10)

    with pytest.raises(DatabaseDamaged):
        await run()
    assert not club.all_with(club.group, text("notice-fault"))


async def test_the_zeroed_last_page_of_a_long_value_is_damage(tmp_path):
    path = tmp_path / "bot.db"
    async with Database.open(path) as db:
        transaction = Transaction()
        games.save(transaction, games.GameRow("g", 1, 2, b"{}", b'{"a":"' + b"x" * 6000 + b'END"}', None))
        await db.commit(transaction)
    content = bytearray(path.read_bytes())
    start = content.index(b'END"}') // 4096 * 4096
    content[start : start + 4096] = bytes(4096)
    path.write_bytes(content)
    async with Database.open(path) as db:
        with pytest.raises(DatabaseDamaged):
            await games.open_games(db)

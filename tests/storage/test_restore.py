import shutil
from pathlib import Path

import pytest

from tests.cli.tools import database_of, dump, run_sql


@pytest.fixture
async def backup(club, command, point_at, tmp_path):
    """From before the lobby that is open now."""
    point_at(club.server, database=database_of(club))
    await command("backup", tmp_path / "before.db")
    await club.open_lobby()
    return tmp_path / "before.db"


async def test_the_log_of_a_crashed_bot_stays_with_the_replaced_database(club, backup, command, tmp_path):
    database, crashed = database_of(club), tmp_path / "crashed"
    shutil.copytree(database.parent, crashed)
    await club.stop_bot()
    shutil.copytree(crashed, database.parent, dirs_exist_ok=True)
    assert any(path.stat().st_size for path in crashed.glob("*-wal"))

    status, out, _ = await command("restore", backup)

    assert status == 0
    assert dump(database) == dump(backup)
    carried_off = shutil.copy(out.split()[-1], tmp_path / "alone.db")
    assert (await command("restore", carried_off))[0] == 0
    await club.start_bot()
    assert club.table.in_lobby


async def test_a_database_too_damaged_to_open_is_replaced_and_kept(club, backup, command):
    await club.stop_bot()
    database_of(club).write_bytes(b"ruined")

    _, out, _ = await command("restore", backup)

    (kept,) = database_of(club).parent.glob("backups/*")
    assert (str(kept), kept.read_bytes()) == (out.split()[-1], b"ruined")
    await club.start_bot()
    assert club.table is None


async def test_a_running_bot_keeps_its_database(club, backup, command):
    status, _, err = await command("restore", backup)
    assert status == 2
    assert "Stop it first" in err
    await club.restart()
    assert club.table.in_lobby


def cut_short(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def zero_a_page(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + bytes(4096) + data[12288:])


def make_foreign(path):
    path.unlink()
    run_sql(path, "CREATE TABLE notes (text); PRAGMA user_version = 3")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "there is no file"),
        (lambda path: path.write_bytes(b""), "not a backup of tgmafia"),
        (lambda path: path.write_bytes(b"PK\3\4" + path.read_bytes()), "unpack it first"),
        (make_foreign, "not a backup of tgmafia"),
        (cut_short, "is damaged"),
        (zero_a_page, "is damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 9999"), "a newer tgmafia"),
        (lambda path: run_sql(path, "UPDATE meta SET value = 42 WHERE key = 'bot_id'"), "belongs to the bot 42"),
    ],
)
async def test_an_unfit_backup_changes_nothing(club, backup, command, spoil, cause):
    await club.stop_bot()
    database = database_of(club)
    before = dump(database), set(database.parent.iterdir())
    spoil(backup)

    status, _, err = await command("restore", backup)

    assert (status, err.count("\n")) == (2, 1)
    assert cause in err
    assert (dump(database), set(database.parent.iterdir())) == before

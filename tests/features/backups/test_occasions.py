import asyncio

import pytest

from tests.cli.tools import database_of, dump, run_sql
from tgmafia.errors import StartupError
from tgmafia.hosting.timing.pace import DAY, HOUR
from tgmafia.storage import schema


def backups_of(club):
    return sorted(database_of(club).parent.glob("backups/*.db"))


async def wait_for(club, seconds, condition):
    async with asyncio.timeout(30):
        await club.wait(seconds)
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    # The bot begins its next wait once the thread has handed back.
    await asyncio.sleep(0.1)


async def test_each_day_has_one_backup_and_the_oldest_make_way(open_club):
    club, made = await open_club(keep_backups=2), []
    await club.restart(after=DAY - club.clock.now() % DAY)
    for _ in range(3):
        await wait_for(club, DAY, lambda: set(backups_of(club)) - {*made} and len(backups_of(club)) <= 2)
        made.append(backups_of(club)[-1])
        await club.restart()
        await club.wait(HOUR)

    assert backups_of(club) == made[-2:]
    assert dump(made[-1]) == dump(database_of(club))


async def test_a_backup_that_fails_stops_nothing_and_is_tried_again(open_club, caplog):
    club = await open_club(keep_backups=1)
    (obstacle := database_of(club).with_name("backups")).touch()
    await wait_for(club, HOUR, lambda: "will be tried again" in caplog.text)

    obstacle.unlink()
    await wait_for(club, HOUR, lambda: backups_of(club))

    assert len(backups_of(club)) == 1


@pytest.fixture
async def outdated(open_club, monkeypatch):
    """A stopped bot, with one more migration due."""
    club = await open_club(keep_backups=7)
    await club.open_lobby()
    await club.stop_bot()
    assert backups_of(club) == []
    newer = [*schema.migrations(), (schema.latest_version() + 1, "CREATE TABLE newer (id)")]
    monkeypatch.setattr(schema, "migrations", lambda: newer)
    return club


async def test_an_upgrade_leaves_a_copy_for_the_previous_release(outdated):
    before = dump(database_of(outdated))
    await outdated.start_bot()
    await outdated.restart()

    (backup,) = backups_of(outdated)
    assert dump(backup) == before
    run_sql(database_of(outdated), "SELECT * FROM newer")


async def test_no_upgrade_goes_ahead_without_its_backup_unless_the_operator_says_so(outdated):
    database = database_of(outdated)
    before = dump(database)
    database.with_name("backups").touch()

    with pytest.raises(StartupError, match="TGMAFIA_KEEP_BACKUPS=0"):
        await outdated.start_bot()
    assert dump(database) == before

    outdated.settings["keep_backups"] = 0
    await outdated.start_bot()
    assert outdated.table.in_lobby

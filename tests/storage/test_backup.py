import shutil
import stat
from pathlib import Path

from tests.bot.playing import play_to_the_end
from tests.cli.tools import database_of, dump


async def test_a_game_goes_on_from_a_backup_that_was_made_while_it_ran(open_club, command, point_at, tmp_path):
    club = await open_club(people=4)
    await club.begin()
    await club.flush()
    database, game, backup = database_of(club), club.game, tmp_path / "safe?#.db"
    point_at(club.server, database=database)

    assert await command("backup", backup) == (0, f"{backup}\n", "")
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600

    await club.stop_bot()
    shutil.rmtree(database.parent)
    assert (await command("restore", backup))[0] == 0
    assert stat.S_IMODE(database.stat().st_mode) == 0o600
    await club.start_bot()
    assert club.game == game
    await play_to_the_end(club)


async def test_a_backup_is_one_dated_file_beside_the_database_or_in_a_given_folder(club, command, point_at, tmp_path):
    point_at(club.server, database=database_of(club))
    (tmp_path / "backups").mkdir()
    for arguments, folder in (((), database_of(club).parent), ([tmp_path / "backups"], tmp_path / "backups")):
        before = set(folder.iterdir())
        _, out, _ = await command("backup", *arguments)
        assert set(folder.iterdir()) - before == {Path(out.strip())}
        assert dump(out.strip()) == dump(database_of(club))


async def test_a_backup_overwrites_nothing_and_says_why_it_fails(club, command, point_at, tmp_path):
    async def refusal(target):
        status, _, err = await command("backup", target)
        assert (status, err.count("\n")) == (2, 1)
        return err

    point_at(club.server, database=database_of(club))
    assert "already exists" in await refusal(database_of(club))
    assert "No such file or directory" in await refusal(tmp_path / "nowhere" / "copy.db")
    assert "No such file or directory" in await refusal(f"{tmp_path / 'nowhere'}/")
    point_at(club.server, database=tmp_path / "missing.db")
    assert "there is no database" in await refusal("copy.db")
    assert not list(tmp_path.glob("*.db"))

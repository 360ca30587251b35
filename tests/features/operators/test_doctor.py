import pytest

from tests.cli.tools import break_game, database_of, dump, run_sql, webhook_settings
from tgmafia.features.operators import doctor


@pytest.fixture
def problems(command, point_at):
    async def problems(club, **settings):
        point_at(club.server, **{"database": database_of(club)} | settings)
        status, out, err = await command("doctor")
        found = [line for line in out.splitlines() if not line.startswith("ok")]
        assert (status, err) == (int(bool(found)), "")
        assert club.server.token not in out
        return "\n".join(found)

    return problems


async def test_a_running_bot_is_found_well_and_left_alone(open_club, command, point_at):
    club = await open_club(people=4)
    await club.begin()
    await club.flush()
    point_at(club.server, database=database_of(club))
    before, calls = dump(database_of(club)), len(club.server.calls)

    status, out, _ = await command("doctor")

    assert status == 0
    subjects = [line.split()[1] for line in out.splitlines()]
    assert subjects == ["settings", "sqlite", "packs", "token", "webhook", "database", "games", "rooms"]
    assert dump(database_of(club)) == before
    assert {call.method for call in club.server.calls[calls:]} - {"setMyCommands"} == {"getMe", "getWebhookInfo"}


async def test_no_file_is_created_or_changed_while_the_bot_is_stopped(club, problems):
    await club.stop_bot()
    folder = database_of(club).parent
    before = {file: file.read_bytes() for file in folder.iterdir()}
    assert await problems(club) == await problems(club, database=folder / "new" / "bot.db") == ""
    assert {file: file.read_bytes() for file in folder.iterdir()} == before


async def test_bad_settings_are_problems(club, problems):
    assert "does not accept TGMAFIA_BOT_TOKEN" in await problems(club, bot_token="1:wrong")
    assert "TGMAFIA_BOT_TOKEN is not set" in await problems(club, bot_token="")
    assert "cannot write to" in await problems(club, database=database_of(club) / "bot.db")
    club.server.faults.add("garbage", "getMe")
    assert "cannot reach 127.0.0.1" in await problems(club)
    assert "TGMAFIA_DEFAULT_PACK is chess" in await problems(club, default_pack="chess")
    assert "TGMAFIA_KEEP_DAYS is not valid" in await problems(club, keep_days="ever")


async def test_a_foreign_newer_or_damaged_database_is_a_problem(club, problems):
    await club.stop_bot()
    path = database_of(club)
    run_sql(path, "UPDATE meta SET value = '55' WHERE key = 'bot_id'")
    assert "belongs to the bot 55" in await problems(club)
    run_sql(path, "PRAGMA user_version = 9999")
    assert "newer tgmafia" in await problems(club)
    whole = path.read_bytes()
    path.write_bytes(whole[:4096] + b"\xff" * 4096 + whole[8192:])
    assert "is damaged" in await problems(club)


async def test_a_webhook_that_is_not_ours_or_does_not_answer_is_a_problem(open_club, problems):
    settings = webhook_settings()
    club = await open_club(people=1, **settings)
    assert "not TGMAFIA_WEBHOOK_URL" in await problems(club)
    assert await problems(club, **settings) == ""
    await club.stop_bot()
    club.owner.say(club.group, "/help")
    assert "Connection refused" in await problems(club, **settings)


async def test_a_broken_game_a_lost_pack_and_a_bad_room_are_problems(club, problems, monkeypatch):
    await club.open_lobby(players=[])
    await break_game(club)
    assert f"{club.table.id} is paused after an error" in await problems(club)

    async def pool_problems(*_):
        return ["the room -5 shows its history."]

    monkeypatch.setattr(doctor, "pool_problems", pool_problems)
    monkeypatch.setattr(doctor, "installed_packs", dict)
    found = await problems(club)
    assert "classic is installed, but does not load" in found
    assert "cannot be loaded: its pack classic is not installed" in found
    assert "the room -5 shows its history" in found

"""An older backup has no record of the latest mutes."""

import sqlite3
from contextlib import closing

import pytest

from tests.features.silence.quiet import by_day_with_one_out, muted
from tgmafia.features.silence.signatures import LONG_TERM, SHORT_TERM, Signatures


def copy(source, target):
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


@pytest.fixture
def backup(club, tmp_path):
    class Backup:
        async def take(self):
            await club.stop_bot()
            copy(club.settings["database"], tmp_path / "backup.db")
            await club.start_bot()

        async def restore(self):
            await club.stop_bot()
            copy(tmp_path / "backup.db", club.settings["database"])
            await club.start_bot()

    return Backup()


async def test_all_can_speak_in_a_new_game_but_for_a_moderators_mute(club, backup):
    await club.configure(mute_everyone=True)
    await backup.take()
    await club.begin()
    club.owner.moderate(club.group).restrict(club.people[2], seconds=7200)
    await backup.restore()
    assert (club.table, muted(club)) == (None, club.people[1:])
    await club.begin()
    await club.skip()
    assert muted(club) == [club.people[2]]


async def test_joining_frees_one_who_was_out_in_the_lost_game(club, backup):
    await backup.take()
    dead = await by_day_with_one_out(club)
    await backup.restore()
    assert muted(club) == [dead]
    await club.open_lobby()
    assert muted(club) == []


async def test_the_players_of_a_restored_game_are_freed_at_the_start(club, backup):
    await club.configure(mute_everyone=True)
    await club.begin()
    await club.skip()
    await backup.take()
    await club.skip_to("night")
    assert muted(club)
    await backup.restore()
    assert (club.game.phase, muted(club)) == ("discussion", [])


async def test_a_moderators_mute_that_happens_to_bear_our_signature_stays(club):
    bo, now = club.people[1], club.clock.now()
    end = Signatures(club.server.bot.id, now).end(club.group.id, bo.id, now - 60, LONG_TERM)
    club.owner.moderate(club.group).restrict(bo, seconds=end - int(now))
    await club.begin()
    await club.say(club.owner, "/stopgame")
    assert muted(club) == [bo]


@pytest.mark.parametrize("term", [SHORT_TERM, LONG_TERM])
def test_a_signature_counts_only_for_an_end_that_an_earlier_run_could_have_set(term):
    start = 1_800_000_000
    signatures = Signatures(1, start)
    for user in range(300):
        end = signatures.end(-100, user, start - user, term)
        assert end % 60
        assert term / 3 < end - (start - user) <= term
        assert signatures.is_from_an_earlier_run(-100, user, end)
        assert not signatures.is_from_an_earlier_run(-100, user, end + 1)
        assert not signatures.is_from_an_earlier_run(
            -100, user, signatures.end(-100, user, start + 2 * LONG_TERM, term)
        )

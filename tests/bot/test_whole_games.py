"""Every pack, from /newgame to the result, over HTTP."""

import pytest

from tests.bot.playing import play_to_the_end


@pytest.mark.parametrize(
    ("pack", "size", "language"),
    [
        ("classic", 4, "en"),
        ("classic", 7, "ru"),
        pytest.param("classic", 16, "en", marks=pytest.mark.slow),
        ("mayor", 6, "ru"),
        pytest.param("mayor", 26, "en", marks=pytest.mark.slow),
        ("cattani", 5, "en"),
        pytest.param("cattani", 12, "ru", marks=pytest.mark.slow),
        pytest.param("cattani", 20, "en", marks=pytest.mark.slow),
        ("hyper", 10, "en"),
        pytest.param("hyper", 16, "ru", marks=pytest.mark.slow),
    ],
)
async def test_a_group_plays_a_whole_game_on_buttons(open_club, pack, size, language):
    club = await open_club(people=size, language=language)
    await club.begin(pack)
    game_id = club.table.id

    result = await play_to_the_end(club)

    table = await club.app.runtime.tables.find(game_id)
    assert table.ending == "played"
    assert club.all_with(club.group, "#mafia_result") == [result]
    assert all(f"{seat}. {name} — " in result.text for seat, name in enumerate(table.names, 1))
    assert club.words.plain("result-seed", seed=table.state.seed) in result.text
    await club.flush()
    assert not club.group.pinned

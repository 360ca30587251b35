import pytest

from tests.bot.texts import text
from tests.cli.tools import break_game


@pytest.fixture
def with_operator(open_club):
    """A club whose game is paused, its operator, and his /status."""

    async def with_operator(**options):
        club = await open_club(people=4, title="<i>Friday", **options)
        operator = club.server.add_person("Olga", language_code=club.words.language)
        club.settings["operators"] = (operator.id,)
        await club.restart()
        await club.begin()
        await break_game(club)
        (status,) = await club.whisper(operator, "/status")
        return club, operator, status

    return with_operator


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_status_lists_a_paused_game_with_no_secret_and_resumes_it(with_operator, language):
    club, operator, status = await with_operator(language=language)
    print(status)
    assert "1. <i>Friday" in status.text
    assert club.table.id in status.text
    assert not any(secret in status.text for secret in (*club.table.names, club.game.seed, "seat 3"))

    await club.press(operator, status, text("operator-button-resume"))

    assert not club.table.paused
    assert club.last(club.group, club.words.plain("operator-name"))
    assert club.table.id not in status.text


async def test_ending_a_game_takes_a_confirmation(with_operator):
    club, operator, _ = await with_operator()
    await club.tap(
        operator,
        text("operator-button-end", number=1),
        text("operator-button-no"),
        text("operator-button-end", number=1),
    )
    assert club.table

    await club.tap(operator, text("operator-button-yes"))

    assert club.table is None
    assert club.last(club.group, text("operator-notice-ended"))
    assert club.last(club.group, "#mafia_result")


async def test_only_an_operator_in_private_has_status_and_only_over_a_paused_game(with_operator):
    club, operator, status = await with_operator()
    end = f"ops:end:{club.table.id}"
    (shrug,) = await club.whisper(club.owner, "/status")
    assert text("operator-status").is_in(status)
    assert not text("operator-status").is_in(shrug)
    assert text("denied-foreign").is_in(await club.owner.forge(shrug, end))
    operator.join(club.group)
    assert await club.say(operator, "/status") == []

    await club.press(operator, status, text("operator-button-resume", number=1))
    assert text("denied-not-paused").is_in(await operator.forge(status, end))
    assert club.table.is_running

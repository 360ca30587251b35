"""Messages come on time under Telegram's limits. The time is simulated, and the crowds are cut to a third or less."""

import asyncio
from functools import partial

import pytest

from benchmarks.evening import parts
from benchmarks.evening.delays import Delays
from benchmarks.evening.parts import FRESH, ROUND, many_games, one_game
from benchmarks.evening.people import LOBBY_SECONDS, Party
from benchmarks.evening.simulation import simulate
from tests.bot.finding import find
from tests.bot.texts import text
from tgmafia.texts import Words

A_THIRD = 10


def assert_on_time_and_true(delays):
    deal, *phases = delays.phases
    assert len(phases) >= 4
    assert deal <= parts.ON_TIME
    assert max(phases) <= 3
    assert max(delays.pins) <= FRESH
    assert max(delays.tallies) <= FRESH
    assert delays.refused == 0


def test_a_quiet_game_shows_each_vote_within_seconds():
    delays = simulate(partial(one_game, rounds=1.1))

    assert max(delays.tallies) <= 6
    assert_on_time_and_true(delays)


@pytest.mark.parametrize("a_minute", [pytest.param(15, marks=pytest.mark.slow), 100])
def test_commands_in_the_group_hold_up_neither_a_ballot_nor_the_pin(a_minute):
    assert_on_time_and_true(simulate(partial(one_game, commands=a_minute, rounds=1.1)))


def test_paging_through_the_rules_holds_up_neither_the_tally_nor_the_pin():
    async def play(evening):
        party = Party(evening, onlookers=1)
        reader, answers = party.members[-1], []
        reader.start_bot()
        reader.say(party.group, "/rules classic")
        await asyncio.sleep(2)
        rules = party.group.messages[-1]
        evening.start(party.play())
        for _ in range((LOBBY_SECONDS + ROUND) // 2 + 10):
            pages = [button.callback_data for button in rules.buttons if button.callback_data]
            answers.append(reader.forge(rules, evening.dice.choice(pages)))
            await asyncio.sleep(2)
        assert rules.edits
        assert all(tap.answer for tap in answers)
        return Delays(evening, [party])

    assert_on_time_and_true(simulate(play))


@pytest.mark.slow
def test_games_that_begin_together_open_their_phases_on_time():
    delays = simulate(partial(many_games, games=17, within=80, then=70), rate=A_THIRD)

    assert len(delays.phases) >= 17 * 2
    # At a third of the rate, each burst takes three times as long.
    assert max(delays.phases) <= 3 * parts.ON_TIME
    assert max(delays.joins) <= FRESH
    assert (delays.refused, delays.declined) == (0, 0)


def test_strangers_do_not_hold_up_the_dawn():
    async def play(evening):
        delays = await one_game(evening, crowd=200, rounds=1.1)
        strangers = evening.server.people[-200:]
        assert all(find(person, person.private, button=text("button-add-to-group")) for person in strangers)
        return delays

    assert_on_time_and_true(simulate(play, rate=A_THIRD))


@pytest.mark.slow
def test_daily_games_of_one_hour_do_not_hold_up_the_dawn():
    async def play(evening):
        daily, live = [Party(evening) for _ in range(16)], Party(evening)

        async def begin(number, party):
            await asyncio.sleep(number * 6)
            await party.gather(Words("en").plain("pace-daily"))

        await asyncio.gather(*(begin(*each) for each in enumerate(daily)))
        await asyncio.sleep(10)
        hour = min(party.table.deadline for party in daily)
        # The reminders go first, and then the live game's night ends a second after the hour.
        evening.server.clock.advance(hour - evening.now - 300)
        evening.start(live.play(after=300 - LOBBY_SECONDS - 63))
        await asyncio.sleep(300 + ROUND)
        return Delays(evening, [live]), Delays(evening, daily)

    live, daily = simulate(play, rate=A_THIRD)

    assert_on_time_and_true(live)
    assert len(daily.phases) == 2 * 16
    assert max(daily.phases) <= parts.ON_TIME


@pytest.mark.slow
@pytest.mark.parametrize(
    "part", [partial(parts.quiet, games=1), partial(parts.noisy, games=1, crowd=5), partial(parts.busy, games=2)]
)
def test_a_part_gives_figures_beside_its_goals(part):
    assert any("goal: at most" in str(figure) for figure in part())

"""At Telegram's real rate, in simulated time."""

import asyncio

from benchmarks.evening.people import Party
from benchmarks.evening.simulation import simulate
from tgmafia.features.capacity import admission
from tgmafia.texts import Words

MEASURED = 165
DAILY = Words("en").plain("pace-daily")


async def open_until_declined(evening):
    """Returns the parties that got a lobby."""
    parties = []
    while True:
        party = Party(evening, players=1)
        party.host.say(party.group, "/newgame classic")
        await asyncio.sleep(0.5)
        if party.table is None:
            return parties
        parties.append(party)


def test_a_token_admits_the_live_games_that_it_was_measured_to_carry():
    assert len(simulate(open_until_declined)) == MEASURED


def test_daily_games_leave_less_room_for_live_ones_only_when_they_are_about_to_close():
    async def play(evening):
        daily = [Party(evening) for _ in range(2)]
        for party in daily:
            await party.gather(DAILY)
        long_before = await open_until_declined(evening)
        for party in long_before:
            party.host.say(party.group, "/stopgame")
        await asyncio.sleep(20)
        evening.server.clock.advance(daily[0].table.deadline - evening.now - 600)
        return len(long_before), len(await open_until_declined(evening))

    long_before, just_before = simulate(play, rate=3)

    assert long_before == MEASURED // 10
    # Their 26 messages in a minute weigh as much as two or three live games.
    assert long_before - just_before in (2, 3)


def test_a_daily_game_is_declined_when_the_closes_would_stretch_too_far(monkeypatch):
    monkeypatch.setattr(admission, "_LONGEST_SPREAD", 5)

    async def play(evening):
        first, second = Party(evening), Party(evening)
        await first.gather(DAILY)
        await second.gather(DAILY)
        return first.table.pace, second.table.pace

    assert simulate(play, rate=6) == ("daily", "live")

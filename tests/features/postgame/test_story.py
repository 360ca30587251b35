"""The morning's list, and the story in the result."""

import pytest

from tests.bot.playing import play_to_the_end
from tests.bot.texts import text
from tgmafia.engine import ClosePhase, Give, Seating, start, step
from tgmafia.features.game.known_roles import remaining_roles, unrevealed_roles
from tgmafia.features.postgame.deciding import decision_of
from tgmafia.features.stats import rating_changes
from tgmafia.packs import require_pack

CLASSIC = require_pack("classic")


class Dealt:
    def __init__(self, *cast, **options):
        self.cast = cast
        seating = [Seating(str(seat), role) for seat, role in enumerate(cast)]
        self.state = start(CLASSIC, "seed", seating, CLASSIC.default_options | options).game

    def casts(self, pack):
        return [self.cast]

    def close(self, *orders):
        for order in orders:
            self.state = step(CLASSIC, self.state, order).game
        self.before, self.done = self.state, step(CLASSIC, self.state, ClosePhase())
        self.state = self.done.game

    def hang(self, seat):
        while self.state.phase != "vote":
            self.close()
        voters = [each for each in self.state.seats_of() if each != seat]
        self.close(*(Give(each, "vote", (seat,)) for each in voters))
        self.close(*(Give(each, "verdict", ("yes",)) for each in voters))


def test_roles_are_listed_as_dealt_until_an_heir_falls_under_his_new_role():
    table = Dealt("don", "mafioso", "mafioso", *["citizen"] * 6)
    table.hang(1)
    assert remaining_roles(table, CLASSIC) == {"mafioso": 2, "citizen": 6}
    table.hang(2)
    assert remaining_roles(table, CLASSIC) == {}


def test_hidden_roles_are_not_listed_and_their_dead_keep_their_night_lines():
    table = Dealt("don", "doctor", *["citizen"] * 4, show_roles=False)
    assert remaining_roles(table, CLASSIC) == {}
    table.hang(2)
    assert "doctor" in unrevealed_roles(table, CLASSIC)


def test_the_deciding_move_is_the_shot_and_not_what_happened_beside_it():
    table = Dealt("don", "mafioso", "doctor", "detective", "citizen")
    table.close(Give(3, "heal", (4,)), Give(4, "check", (5,)), Give(1, "kill", (5,)), Give(2, "kill", (5,)))
    decision = decision_of(CLASSIC, table.before, table.done)
    assert ([move.seat for move in decision.moves], decision.fallen) == ([1, 2], (5,))


async def test_the_morning_lists_the_living_and_the_result_tells_the_story(open_club):
    club = await open_club(people=4)
    await club.begin()
    game_id, don, (victim, *_) = club.table.id, club.the("don"), club.with_role("citizen")
    await club.tap(don, club.label(victim))
    await club.skip()
    morning = club.last(club.group, text("morning-alive", count=3))
    assert text("morning-roles").is_in(morning)
    assert victim.name not in next(line for line in morning.text.splitlines() if text("morning-alive").is_in(line))
    await club.skip()
    town = [person for person in club.people if person not in (don, victim)]
    for person in town:
        await club.vote(person, club.label(don))
    await club.skip()
    for person in town:
        await club.vote(person, club.words.plain("word-yes"))
    shown = club.player(don)
    await club.skip()

    result = club.last(club.group, "#mafia_result")
    assert text("story-fallen", players=shown).is_in(result)
    assert text("story-minutes").is_in(result)
    old, new = (await rating_changes(club.app.runtime.db, game_id))[town[0].id]
    assert f"{new}\u00a0(+{new - old})" in result.text
    assert not text("result-practice").is_in(result)


@pytest.mark.parametrize(("pack", "computers"), [("cattani", 5), ("mayor", 5)])
async def test_a_practice_game_says_that_nothing_was_earned(open_club, pack, computers):
    club = await open_club(people=1)
    await club.begin(pack, computers=computers)
    result = await play_to_the_end(club)
    assert text("result-practice").is_in(result)
    assert club.all_with(club.owner.private, text("result-practice"))

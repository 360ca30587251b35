"""What holds in random games of randomly composed roles."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from rulepacks.open import PACK
from tests.rulepacks.open.composing import random_pack
from tgmafia.chronicle import History, as_game_file
from tgmafia.engine import ClosePhase, Seating, dump_game, load_game, step
from tgmafia.referee import Match, adjudicate, as_setup_file, read_game_file, read_setup_file
from tgmafia.testing import random_game
from tgmafia.testing.wording import narrate_record
from tgmafia.texts import LANGUAGES, Words

QUICK = range(40)
every_game = pytest.mark.parametrize(
    "seeds", [QUICK, pytest.param(range(40, 600), marks=pytest.mark.slow)], ids=["some", "many"]
)


@cache
def played(seed):
    """A game that raises, or does not end, fails here."""
    size = 5 + seed % 8
    pack = random_pack(seed, size)
    return pack, list(random_game(pack, seed, size, removals=0.05))


def closings(seeds):
    games = map(played, seeds)
    return [(pack, each) for pack, moments in games for each in moments if isinstance(each.given, ClosePhase)]


def test_the_games_reach_every_outcome():
    assert {played(seed)[1][-1].step.game.result.outcome for seed in QUICK} >= {"town", "mafia", "cult", "alone"}


@every_game
def test_the_order_of_different_players_orders_changes_nothing(seeds):
    random = Random(0)
    for pack, moment in closings(seeds):
        # Among themselves the mafia's kills keep their order, which is the one that counts.
        kills = moment.before.orders_for("kill")
        rest = [order for order in moment.before.orders if order not in kills]
        random.shuffle(rest)

        done = step(pack, replace(moment.before, orders=(*kills, *rest)), ClosePhase())

        assert (done.facts, done.trace) == (moment.step.facts, moment.step.trace)
        assert replace(done.game, orders=()) == replace(moment.step.game, orders=())


@every_game
def test_saving_changes_nothing(seeds):
    for pack, moment in closings(seeds):
        assert step(pack, load_game(pack, dump_game(moment.before)), ClosePhase()) == moment.step


@every_game
def test_the_trace_says_once_of_every_move_whether_it_worked(seeds):
    for _, moment in closings(seeds):
        if moment.before.phase == "night":
            kills = moment.before.orders_for("kill")[-1:]
            moves = [order for order in moment.before.orders if order.action not in ("kill", "last_words")]
            verdicts = [each.values for each in moment.step.trace if each.kind in ("worked", "blocked", "turned_away")]
            assert sorted((each["player"], each["action"]) for each in verdicts) == sorted(
                (order.seat, order.action) for order in (*moves, *kills)
            )


@every_game
def test_a_game_file_holds_the_own_roles_and_replays_step_for_step_in_words(seeds):
    for pack, moments in map(played, seeds[::4]):
        first = moments[0].before
        match = Match(pack, first.seed, [Seating(each.name, each.role) for each in first.players], {})
        match.steps = [(each.before, each.given, each.step) for each in moments]
        match.game = moments[-1].step.game

        again = adjudicate(read_game_file(as_game_file(History.of(match)).encode()))

        assert [done for _, _, done in again.steps] == [each.step for each in moments]
        for record in again.records:
            narrate_record(again.pack, record)


@every_game
def test_a_setup_survives_its_file_and_every_card_has_words(seeds, caplog):
    for pack, _ in map(played, seeds[::2]):
        assert read_setup_file(PACK, as_setup_file(pack.setup).encode()) == pack.setup
        for language in LANGUAGES:
            cards = [Words(language, pack).plain(f"role-{role}.about") for role in pack.setup.roles]
            assert all(card.endswith(".") and not {"{", "_"} & set(card) for card in cards)
    assert caplog.records == []

"""A recorded game, written as a game file and replayed."""

import pytest

from tgmafia.chronicle import History, as_game_file
from tgmafia.chronicle.export import file_names
from tgmafia.engine import ClosePhase, Give, RemoveSeat, Seating, StopGame, Text, TimeMark, Withdraw, deal, step
from tgmafia.packs import installed_packs
from tgmafia.referee import Match, adjudicate, read_game_file
from tgmafia.testing.playouts import random_game

PACKS = installed_packs()
AWKWARD = [
    "Sam",
    "sam",
    "Sam 2",
    "none",
    "",
    "No",
    "007",
    "<3 Ann",
    "a: [b]",
    "*x",
    "Ann\u202e",
    "علي",
    "~",
    "pass",
    "#",
]


def recorded(pack, seed, size, inputs, *, names=AWKWARD, options=None):
    pack, options = PACKS[pack], options or {}
    roles = deal(pack, str(seed), size, options)
    seating = [Seating(name, role, pack.starting_wallet or 0) for name, role in zip([*names, "Z"], roles, strict=False)]
    match = Match(pack, str(seed), seating, options)
    for given in inputs:
        match.steps.append((match.game, given, done := step(pack, match.game, given)))
        match.game = done.game
    return History.of(match)


def replayed(history):
    match = adjudicate(read_game_file(as_game_file(history).encode()))
    assert [record.refused for record in match.records if record.refused] == []
    return History.of(match)


def story(history):
    return [entry[1:] for entry in history.entries if not isinstance(entry.given, TimeMark)]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("pack", "size"), [("classic", 13), ("mayor", 10), ("cattani", 12), ("hyper", 16)])
def test_a_random_game_with_awkward_names_replays_step_for_step(pack, size, seed):
    inputs = [moment.given for moment in random_game(PACKS[pack], seed, size, removals=0.2)]
    history = recorded(pack, seed, size, inputs)

    again = replayed(history)

    assert story(again) == story(history)
    assert again.game.result == history.game.result


def test_only_names_that_clash_get_their_seat():
    history = recorded("classic", 0, 7, [], names=["Sam", "SAM", "Sam 2", "Ann", "\u3164", "Ёж", "еж"])

    assert file_names(history) == ["Sam 1", "SAM 2 2", "Sam 2 3", "Ann", "Nameless", "Ёж 6", "еж 7"]


def test_a_stopped_game_keeps_its_options_and_the_withdrawal_of_one_action():
    option = next(option for option in PACKS["classic"].options if option.default is False)
    don = deal(PACKS["classic"], "0", 6, {option.id: True}).index("don") + 1
    inputs = [Give(don, "kill", (don % 6 + 1,)), Withdraw(don, "kill"), ClosePhase(), StopGame()]
    history = recorded("classic", 0, 6, inputs, options={option.id: True})

    again = replayed(history)

    assert story(again) == story(history)
    assert (again.game.result.outcome, again.game.options[option.id]) == ("stopped", True)


def test_a_removal_that_was_undone_brings_its_orders_back():
    don = deal(PACKS["classic"], "0", 6, {}).index("don") + 1
    shot = Give(don, "kill", (don % 6 + 1,))
    undo = RemoveSeat(don, undo=True, orders=recorded("classic", 0, 6, [shot]).game.orders)
    history = recorded("classic", 0, 6, [shot, RemoveSeat(don), undo, ClosePhase()])

    again = replayed(history)

    assert story(again) == story(history)
    assert again.closings[1].left == shot.args


@pytest.mark.parametrize(
    "text", ["a\n\n  b", "«да»: #нет 😀", "x\x85y\u2028z\x07", "'\"\\", "null", "long  words " * 20 + "."]
)
def test_a_text_comes_back_as_it_was_typed(text):
    history = recorded("mayor", 0, 6, [Give(1, "introduce", (Text(text),)), ClosePhase()])

    assert story(replayed(history)) == story(history)


@pytest.mark.parametrize("retires", [True, False])
def test_someone_who_is_out_keeps_his_win_by_retiring_and_loses_it_by_removal(retires):
    roles = deal(PACKS["classic"], "1", 5, {})
    don, victim = roles.index("don") + 1, roles.index("citizen") + 1
    inputs = [Give(don, "kill", (victim,)), ClosePhase(), RemoveSeat(victim, retires=retires), RemoveSeat(don)]
    history = recorded("classic", 1, 5, [*inputs, ClosePhase()])

    assert story(replayed(history)) == story(history)
    assert (victim in adjudicate(read_game_file(as_game_file(history).encode())).game.result.winners) == retires

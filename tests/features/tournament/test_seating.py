"""Seats in turn, and the points table."""

from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import replace

from tgmafia.features.tournament import seating
from tgmafia.features.tournament.model import Entrant, Outcome, Result, State, Tournament
from tgmafia.features.tournament.standings import standings

CLASSIC = range(4, 31)


def begun(entrants, seats, wanted, sizes=CLASSIC):
    people = tuple(Entrant(number, number, f"P{number}") for number in range(1, entrants + 1))
    cup = Tournament("cup", -1, None, "", "en", "Cup", "", seats, wanted, 0.0, entrants=people)
    return replace(cup, games_each=seating.even_share(entrants, wanted, seating.usable_sizes(cup, sizes)))


def with_game(cup, players, winners=(), survivors=()):
    lost = Outcome.LOSS if winners else Outcome.DRAW
    results = (Result(cup.games_played + 1, p, Outcome.WIN if p in winners else lost, p in survivors) for p in players)
    return replace(cup, results=(*cup.results, *results))


def play_out(cup, sizes=CLASSIC):
    tables = []
    while not seating.is_played_out(cup):
        tables.append([each.number for each in seating.next_table(cup, seating.usable_sizes(cup, sizes))])
        cup = with_game(cup, tables[-1])
    return cup, tables


@pytest.mark.parametrize(("sizes", "seats"), [(CLASSIC, 4), (CLASSIC, 8), (range(10, 17), 12), ([7, 9], 9), ([9], 9)])
def test_all_play_equally_often_and_nobody_is_ever_two_games_ahead(sizes, seats):
    for entrants in range(sizes[0], 22):
        for wanted in (1, 3):
            cup, tables = play_out(begun(entrants, seats, wanted, sizes), sizes)
            played = Counter(dict.fromkeys(range(1, entrants + 1), 0))
            for table in tables:
                assert len(table) in sizes
                assert len(set(table)) == len(table) <= seats
                played.update(table)
                assert max(played.values()) - min(played.values()) <= 1
            assert set(played.values()) == {cup.games_each}
            assert cup.games_each >= wanted


@pytest.mark.parametrize(("entrants", "expected"), [(12, [8, 8, 8]), (13, [7, 7, 6, 6]), (6, [6, 6])])
def test_no_more_games_are_played_than_it_takes(entrants, expected):
    assert list(map(len, play_out(begun(entrants, 8, 2))[1])) == expected


def test_tables_are_mixed_even_when_two_halves_could_take_turns():
    _, tables = play_out(begun(16, 8, 4))
    met = {pair for table in tables for pair in combinations(table, 2)}
    assert len(met) > 100


def test_a_table_left_short_by_a_withdrawal_is_filled_for_no_points():
    cup = with_game(begun(8, 4, 1), [1, 2, 3, 4], winners=[1])
    cup, (last,) = play_out(cup.with_state(cup.entrants[7], State.WITHDRAWN))
    assert (len(last), last[1:]) == (4, [5, 6, 7])
    assert {row.entrant.number: (row.games, row.score.points) for row in standings(cup)} == {
        1: (1, 3),
        **dict.fromkeys((2, 3, 4), (1, 0)),
        **dict.fromkeys((5, 6, 7), (1, 1)),
    }


def test_ties_go_by_opponents_beaten_then_by_survival_and_are_otherwise_shared():
    cup = with_game(begun(8, 4, 1), [1, 2, 3, 4], winners=[1, 2, 3], survivors=[3])
    cup = with_game(cup, [5, 6, 7, 8], winners=[8])
    assert [(row.place, row.entrant.number) for row in standings(cup)][:5] == [(1, 8), (2, 3), (3, 1), (3, 2), (5, 4)]

"""Seeded games of random moves, with removals, in which every point is accounted for."""

from collections import Counter

import pytest

from rulepacks.cattani import PACK
from tgmafia.engine import POINTS, ClosePhase, StopGame, step
from tgmafia.testing import random_game


@pytest.fixture(scope="module")
def moments():
    sizes = (5, 9, 12, 16, 20, 20, 20, 22) * 2
    games = (random_game(PACK, seed, size, {"escape_chance": 0.5}, removals=0.2) for seed, size in enumerate(sizes))
    return [moment for game in games for moment in game]


@pytest.fixture(scope="module")
def stops(moments):
    return [(each.before, step(PACK, each.before, StopGame())) for each in moments[::7]]


@pytest.fixture(scope="module")
def steps(moments, stops):
    return [(each.before, each.step) for each in moments] + stops


def holdings(game):
    points = Counter({(player.seat, POINTS): player.wallet for player in game.players})
    return points + Counter((player.seat, item) for player in game.players for item in player.items)


def staked(game, client=None):
    return sum(contract.amount for contract in game.memory.contracts if client in (None, contract.client))


def purpose(transfer):
    return transfer.reason.partition("#")[0]


def points_moved(done, *reasons):
    return sum(each.amount for each in done.transfers if each.asset == POINTS and purpose(each) in reasons)


def test_the_games_move_money_in_every_way_and_remove_clients(steps):
    reasons = {purpose(transfer) for _, done in steps for transfer in done.transfers}
    assert reasons == {"contract", "fee", "refund", "theft", "purchase", "use", "earnings"}
    assert any(done.game.player(each.seat).removed for _, done in steps for each in done.transfers)


def test_transfers_match_the_change_in_every_wallet_and_item(steps):
    for before, done in steps:
        books = holdings(before)
        for transfer in done.transfers:
            books[transfer.seat, transfer.asset] += transfer.amount
            assert books[transfer.seat, transfer.asset] >= 0
        assert books == holdings(done.game)


def test_contracts_and_thefts_neither_make_nor_lose_a_point(steps):
    for before, done in steps:
        assert points_moved(done, "contract", "fee", "refund") == staked(before) - staked(done.game)
        assert points_moved(done, "theft") == 0


def test_no_contract_outlasts_its_target_or_the_game(steps):
    for _, done in steps:
        for contract in done.game.memory.contracts:
            assert done.game.player(contract.target).alive
            assert not done.game.result


def test_earnings_are_paid_only_at_the_end_and_never_to_a_removed_seat(moments):
    for moment in moments:
        for transfer in moment.step.transfers:
            if transfer.reason == "earnings":
                assert isinstance(moment.given, ClosePhase)
                assert moment.step.game.result
                assert not moment.step.game.player(transfer.seat).removed


def test_a_stopped_game_gives_each_client_his_stakes_and_nothing_more(stops):
    for before, done in stops:
        expected = [player.wallet + staked(before, player.seat) for player in before.players]
        assert [player.wallet for player in done.game.players] == expected

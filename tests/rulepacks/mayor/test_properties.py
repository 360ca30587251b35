"""What holds in every turn of seeded random games."""

from functools import cache

import pytest
from msgspec.structs import replace

from rulepacks.mayor import PACK
from rulepacks.mayor.shifts import TEAMS, mover_name, team_of
from tgmafia.engine import ClosePhase, Lot, forms, step
from tgmafia.testing import random_game

every_game = pytest.mark.parametrize("size", PACK.table_sizes)


@cache
def closes(size):
    options = {"succession": ("list", "heir", "lot")[size % 3], "ghost_quorum": 1 + size // 2 % 2}
    games = (random_game(PACK, f"{size}/{seed}", size, options, removals=0.05) for seed in range(2))
    return [moment for game in games for moment in game if moment.given == ClosePhase()]


@every_game
def test_who_sends_first_matters_only_among_a_teams_picks(size):
    for moment in closes(size):
        game = moment.before
        picks = [order for order in game.orders if order.action == "kill" and team_of(game.player(order.seat))]
        in_turn = iter(picks)
        shuffled = tuple(next(in_turn) if order in picks else order for order in Lot(game.turn).shuffled(game.orders))
        again = step(PACK, replace(game, orders=shuffled), ClosePhase())
        assert (again.facts, again.trace) == (moment.step.facts, moment.step.trace)
        assert replace(again.game, orders=()) == replace(moment.step.game, orders=())


@every_game
def test_nobody_learns_a_role_without_an_effective_move(size):
    for moment in closes(size):
        game, facts = moment.before, moment.step.facts
        reports = [(fact.values["mover"], fact.values["role"]) for fact in facts if fact.kind == "report"]
        for fact in (fact for fact in facts if fact.kind == "role"):
            target = game.player(fact.values["player"])
            assert fact.values["role"] == target.role
            for learner in map(game.player, fact.to):
                movers = team.everyone(game) if (team := team_of(learner)) else [learner.seat]
                assert any(order.seat in movers and target.seat in order.targets for order in game.orders)
                assert (mover_name(learner), target.role) in reports


@every_game
def test_the_group_hears_no_name_but_of_those_who_go_out(size):
    for moment in closes(size):
        public = [fact for fact in moment.step.facts if fact.is_public]
        named = [value for fact in public for value in fact.values.values() if isinstance(value, int)]
        assert sorted(named) == [seat for seat in moment.before.seats_of() if not moment.step.game.player(seat).alive]


@every_game
def test_a_living_team_has_one_leader_and_keeps_its_members(size):
    for moment in closes(size):
        game = moment.step.game
        for team in TEAMS:
            assert len(game.seats_of(role=team.leader)) == min(1, len(team.living(game)))
            assert team.everyone(game) == team.everyone(moment.before)


@every_game
def test_what_a_player_is_shown_does_not_depend_on_the_roles_of_strangers(size):
    def shown(game, seat):
        player = game.player(seat)
        offered = [(form.action.id, form.field()) for form in forms(PACK, game, seat)]
        remarks = (*PACK.reminders(game, player), *PACK.heading(game), *PACK.board(game))
        return offered, remarks, PACK.card(game, player), PACK.fallen_may_move(game)

    for moment in closes(size):
        game = moment.before
        lot = Lot("swap", game.turn)
        me = lot.pick(game.players)
        strangers = [p for p in game.living if p is not me and not (team_of(p) and team_of(p) == team_of(me))]
        swapped = {
            one.seat: replace(one, role=other.role, side=other.side)
            for one, other in zip(strangers, lot.shuffled(strangers), strict=True)
        }
        twin = replace(game, players=tuple(swapped.get(player.seat, player) for player in game.players))
        assert shown(twin, me.seat) == shown(game, me.seat)

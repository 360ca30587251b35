import pytest

from rulepacks.classic import PACK
from tests.rulepacks.classic.tables import hang, refused, town
from tgmafia.engine import Give, ballot_choices, ballot_orders, step
from tgmafia.testing import random_game, text_faults


def at_the_vote(**options):
    table = town(options=options, ann="don", bo="citizen", cy="citizen")
    table.play("night")
    table.play("discussion")
    return table


def test_a_changed_secret_vote_counts_once_and_shows_only_at_the_close():
    table = at_the_vote(secret_votes=True)
    game = table.game
    for name in ("bo", "cy"):
        done = step(PACK, game, Give(table["ann"].seat, "vote", (table[name].seat,)))
        game = done.game
        assert done.facts == ballot_orders(PACK, game) == ()
    assert table.play("vote", "ann vote bo", "ann vote cy").public == ["total cy 1", "accused cy 1"]


@pytest.mark.parametrize("allowed", [True, False])
def test_abstaining_is_on_the_ballot_only_where_it_is_allowed(allowed):
    table = at_the_vote(abstaining=allowed)
    assert any(action.id == "abstain" for action, _ in ballot_choices(PACK, table.game)) == allowed
    assert bool(refused(table, "vote", "bo abstain")) != allowed


@pytest.mark.parametrize(("last", "news"), [("cy pass", "no_trial"), ("cy vote ann", "accused ann 2")])
def test_a_trial_takes_more_votes_than_there_are_abstentions(last, news):
    vote = at_the_vote(abstaining=True).play("vote", "ann vote bo", "ann abstain", "bo vote ann", last)
    assert vote.public == ["abstained 1", news]


def test_with_roles_hidden_the_group_cannot_tell_who_has_gone():
    def seen(role):
        table = town(options={"show_roles": False}, ann="don", bob=role, cat=role, dan=role)
        board = list(PACK.board(table.game))
        news = table.play("night", "ann kill uma", "bob removed").public + hang(table, "cat").public
        assert list(PACK.board(table.game)) == board
        return news, {PACK.shown_role(table.game, player) for player in table.game.players}

    expected = (["out uma", "out bob", "verdict 1 0", "out cat"], {None})
    assert seen("mafioso") == seen("jester") == seen("citizen") == expected


def test_only_a_sergeant_without_a_detective_is_impossible():
    flipped = {name: PACK.default_options | {name: not value} for name, value in PACK.default_options.items()}
    assert [name for name, options in flipped.items() if PACK.conflict(options)] == ["detective"]
    assert PACK.conflict(flipped["detective"] | {"sergeant": False}) is None


def test_games_with_every_rule_turned_over_end_and_can_be_told():
    options = {"show_roles": False, "secret_votes": True, "abstaining": True, "show_killers": True}
    moments = [moment for seed in range(3) for moment in random_game(PACK, seed, 16, options, removals=0.1)]
    assert text_faults(PACK, moments) == []

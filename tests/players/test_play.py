import dataclasses

import pytest
from msgspec.structs import replace

from tests.players.scenes import TRIES, Scene
from tgmafia.engine import Intent, Lot, Withdraw
from tgmafia.packs import installed_packs
from tgmafia.players import Level, choose_orders, reason_for
from tgmafia.simulation.games import Plan, phases

EIGHT = "don mafioso detective doctor citizen citizen citizen citizen"
HYPER = "uranium enzo parker saf reddi ace salvia friend elusive nezhka"


@pytest.mark.parametrize(("level", "betrays"), [(Level.EASY, False), (Level.NORMAL, True)])
def test_from_the_normal_level_the_mafia_sometimes_votes_against_its_own_on_day_one(level, betrays):
    against_his_own = []
    for salt in range(TRIES):
        scene = Scene("classic", EIGHT, level=level, salt=salt)
        scene.skip_to("vote")
        scene.give(5, "vote", 6)
        scene.give(7, "vote", 6)
        against_his_own += [order.args == (2,) for order in scene.orders(1, salt)]
    assert (any(against_his_own), all(against_his_own)) == (betrays, False)


def test_the_mafia_votes_as_one_when_a_hanging_would_win():
    scene = Scene("classic", "don mafioso detective doctor citizen")
    scene.skip_to("vote")
    scene.give(3, "vote", 5)
    assert scene.targets(1) == {5}


def test_a_detective_acts_on_a_check_rounds_later():
    scene = Scene("classic", EIGHT)
    scene.give(3, "check", 2)
    scene.skip_to("vote")
    assert scene.targets(3) == {2}
    scene.skip_to("night")
    scene.skip_to("night")
    assert scene.choices(3) == {("shoot", 2): TRIES}


def test_a_detective_shoots_no_stranger_and_spares_whom_he_has_cleared():
    scene = Scene("classic", EIGHT)
    scene.give(3, "check", 5)
    scene.skip_to("night")
    assert {action for action, _ in scene.choices(3)} == {"check"}
    assert 5 not in scene.targets(3)
    scene.skip_to("vote")
    scene.give(1, "vote", 5)
    assert 5 not in scene.targets(3)
    scene.skip_to("trial")
    assert scene.targets(3) == {"no"}


def test_whoever_exposed_a_mafioso_is_protected_by_the_doctor_and_hunted_by_the_don():
    scene = Scene("classic", EIGHT)
    scene.skip_to("vote")
    scene.hang(2, 3)
    assert scene.choices(4).most_common(1)[0][0] == ("heal", 3)
    assert scene.choices(1).most_common(1)[0][0] == ("kill", 3)


def test_the_town_turns_on_whoever_defended_a_mafioso_and_can_say_why():
    scene = Scene("classic", EIGHT)
    scene.skip_to("vote")
    scene.give(3, "vote", 2)
    scene.skip_to("trial")
    for seat, answer in ((1, "no"), (3, "yes"), (4, "yes")):
        scene.give(seat, "verdict", answer)
    scene.skip_to("vote")
    assert scene.choices(5)["vote", 1] > TRIES * 0.8
    assert reason_for(scene.view(5), 1) == ("defended", 2)


def test_each_reason_rests_on_an_open_vote():
    scene = Scene("classic", EIGHT)
    scene.skip_to("vote")
    scene.hang(8, 1)
    scene.skip_to("vote")
    assert reason_for(scene.view(5), 1) == ("accused", 8)
    assert reason_for(scene.view(5), 2) == ("quiet", None)
    scene.give(6, "vote", 2)
    assert reason_for(scene.view(5), 2) == ("agrees", 6)
    scene.give(2, "vote", 5)
    assert reason_for(scene.view(5), 2) == ("grudge", None)


def test_a_human_teammate_leads_the_kill_and_the_vote():
    scene = Scene("classic", EIGHT, humans={2})
    scene.give(1, "kill", 5)
    scene.give(2, "kill", 6)
    assert scene.choices(1) == {("kill", 6): TRIES}
    scene.skip_to("vote")
    scene.give(1, "vote", 3)
    scene.give(2, "vote", 7)
    assert scene.choices(1) == {("vote", 7): TRIES}


def test_asked_again_with_no_news_a_player_changes_nothing():
    scene = Scene("classic", EIGHT)
    for phase in ("night", "vote"):
        scene.skip_to(phase)
        for seat in scene.game.seats_of():
            for order in scene.orders(seat):
                scene.apply(order)
            assert scene.orders(seat) == []


def test_everyone_confirms_at_a_roll_call():
    scene = Scene("cattani", "mafioso inspector citizen citizen thief")
    assert all(scene.choices(seat) == {("confirm",): TRIES} for seat in scene.game.seats)


def test_a_harmful_move_with_no_target_spares_an_accused_ally():
    scene = Scene("cattani", "mafioso mafioso inspector citizen citizen citizen", escape_chance=1.0, catcher="first")
    scene.skip_to("day")
    scene.give(3, "vote", 2)
    scene.skip_to("trial")
    for seat in (3, 4, 5):
        scene.give(seat, "verdict", "yes")
    scene.skip_to("chase")
    view = scene.view(1)
    view.forms[0].action = dataclasses.replace(view.forms[0].action, intent=Intent.HARM)
    assert choose_orders(view, Lot(0)) == []
    assert [order.action for order in choose_orders(replace(view, allies=frozenset()), Lot(0))] == ["catch"]


def test_a_move_is_not_wasted_on_a_role_that_it_cannot_touch():
    scene = Scene("mayor", "assassin don mayor mafioso deputy thug", first="day")
    scene.skip_to("day")
    scene.give(1, "kill", 2)
    scene.skip_to("day")
    scene.skip_to("day")
    assert 2 in scene.view(1).forms[0].field().choices
    assert 2 not in scene.targets(1)


def test_a_reply_is_read_as_a_clue_about_the_player_who_was_named():
    scene = Scene("hyper", HYPER, day0_recruits=0)
    scene.skip_to("night")
    scene.give(4, "talk", 9)
    scene.give(10, "hide")
    scene.skip_to("day")
    assert scene.choices(4) == {("vote", 9): TRIES}


def test_nobody_pushes_out_a_teammates_kill():
    scene = Scene("hyper", HYPER)
    scene.give(1, "enlist", "enzo", "parker")
    scene.skip_to("night")
    scene.give(2, "kill", 4)
    assert {choice[0] for choice in scene.choices(1)} == {"recruit"}


def test_one_shots_and_moves_of_unknown_effect_are_not_spent_for_nothing():
    scene = Scene("hyper", HYPER)
    given = {choice[0] for seat in scene.game.seats for choice in scene.choices(seat)}
    scene.skip_to("night")
    given |= {choice[0] for seat in scene.game.seats for choice in scene.choices(seat)}
    assert given >= {"kill", "check", "probe"}
    assert given.isdisjoint({"ban", "shield", "retreat", "hide", "recharge", "leave", "inspire", "note"})


@pytest.mark.parametrize("side", ["town", "mafia"])
def test_a_role_that_leaves_if_idle_never_is(side):
    scene = Scene("hyper", HYPER)
    scene.give(1, "enlist", "parker", "enzo" if side == "mafia" else "salvia")
    given = []
    for _ in range(6):
        scene.skip_to("night")
        scene.give(1, "kill", scene.game.seats_of(side="town")[-1])
        (order,) = (order for order in scene.orders(2) if order.action != "note")
        scene.apply(order)
        scene.apply(Withdraw(1))
        given.append(order.action)
    assert sorted(given[:5]) == ["block", "heal", "kill", "stay", "watch"]
    assert scene.game.player(2).alive


@pytest.mark.parametrize("pack", installed_packs().values(), ids=installed_packs())
def test_every_pack_is_played_to_its_end_at_its_smallest_and_largest_table(pack):
    for size in (pack.table_sizes[0], pack.table_sizes[-1]):
        *_, (game, _) = phases(pack, Plan(pack.id, tuple(pack.cast(size, pack.default_options))), 0)
        assert game.result

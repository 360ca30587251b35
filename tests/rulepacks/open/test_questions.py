"""What is learned at night."""

import pytest

from tests.rulepacks.open.tables import night

SEATS = {
    "fra": "framer",
    "law": "lawyer",
    "god": "godfather",
    "mil": "miller",
    "nin": "ninja",
    "ser": "serial_killer",
    "dri": "driver",
    "red": "redirector",
    "doc": "doctor",
    "med": "medic",
    "blo": "blocker",
}


@pytest.mark.parametrize(
    ("role", "orders", "answer"),
    [
        ("cop", ["ann check ser"], "side ser alone"),
        ("cop", ["ann check god"], "side god town"),
        ("cop", ["ann check mil"], "side mil mafia"),
        ("cop", ["ann check uma", "fra frame uma"], "side uma mafia"),
        ("cop", ["ann check mil", "law cover mil"], "side mil town"),
        ("cop", ["ann check god", "fra frame god", "law cover god"], "side god town"),
        ("cop", ["ann check mil", "fra frame mil", "law cover mil"], "side mil mafia"),
        ("paranoid_cop", ["ann check uma"], "side uma mafia"),
        ("naive_cop", ["ann check goo"], "side goo town"),
        ("insane_cop", ["ann check god"], "side god mafia"),
        ("insane_cop", ["ann check ser"], "side ser town"),
        ("parity_cop", ["ann compare god uma"], "same god uma yes"),
        ("parity_cop", ["ann compare vic uma", "fra frame uma"], "same vic uma no"),
        ("role_cop", ["ann identify god", "fra frame god"], "role god godfather"),
        ("tracker", ["ann track uma"], "went uma"),
        ("tracker", ["ann track fra", "fra frame vic", "fra kill uma"], "went fra uma vic"),
        ("tracker", ["ann track fra", "fra frame uma", "fra kill uma"], "went fra uma"),
        ("tracker", ["ann track red", "red redirect uma vic"], "went red uma"),
        ("tracker", ["ann track dri", "dri swap vic uma"], "went dri uma vic"),
        ("tracker", ["ann track doc", "doc protect uma", "dri swap uma vic"], "went doc vic"),
        ("tracker", ["ann track doc", "doc protect uma", "blo block doc"], "went doc"),
        ("tracker", ["ann track med", "med protect med"], "went med med"),
        ("tracker", ["ann track nin", "nin kill uma"], "went nin"),
        ("watcher", ["ann watch uma", "goo kill uma", "doc protect uma"], "visitors uma doc goo"),
        ("watcher", ["ann watch uma", "nin kill uma"], "visitors uma"),
        ("watcher", ["ann watch med", "med protect med"], "visitors med med"),
        ("watcher", ["ann watch uma", "blo block ann"], "no_result"),
        ("listener", ["ann listen uma"], "stirred uma no"),
        ("listener", ["ann listen uma", "doc protect uma"], "stirred uma yes"),
        ("listener", ["ann listen doc", "doc protect uma"], "stirred doc yes"),
        ("gunsmith", ["ann frisk god"], "armed god yes"),
        ("gunsmith", ["ann frisk ser"], "armed ser yes"),
        ("gunsmith", ["ann frisk law"], "armed law no"),
        ("aura_seer", ["ann sense doc"], "gifted doc yes"),
        ("aura_seer", ["ann sense goo"], "gifted goo no"),
    ],
)
def test_a_question_and_its_answer(role, orders, answer):
    assert night({"ann": role, **SEATS}, *orders).told("ann") == [answer]


def test_sanity_bends_no_comparison():
    seats = {"ann": "side: town, abilities: [compare], traits: {sanity: guilty}"}
    assert night(seats, "ann compare goo uma").told("ann") == ["same goo uma no"]


def test_no_other_move_gets_an_answer():
    dawn = night(SEATS, "doc protect uma", "goo kill uma", "blo block fra", "fra frame vic")
    assert [dawn.told(name) for name in ("doc", "uma", "goo", "blo", "fra")] == [[]] * 5


def test_a_greeting_gives_the_true_side_and_reaches_the_dead():
    seats = {"ann": "side: mafia, abilities: [greet], traits: {seems: town}", "cop": "cop"}
    dawn = night(seats, "ann greet cop", "cop check ann", "goo kill cop")
    assert dawn.told("cop") == ["greeted ann mafia", "side ann town", "you_died"]

import pytest

from tests.rulepacks.cattani.tables import accuse, condemn, night, of_kind, refused, table, wallets

MARKET = "mafioso doctor courtesan hacker hitman thief tramp ann bob"


@pytest.mark.parametrize(
    "order",
    [
        "ann contract hacker bob 0",
        "ann contract hacker bob 31",
        "ann contract hacker bob 1.5",
        "ann contract hacker bob",
        "ann contract hacker ann 5",
        "ann contract maniac bob 5",
        "hacker contract hacker bob 5",
    ],
)
def test_a_bad_contract_is_refused_and_costs_nothing(order):
    at = table(MARKET, wallets={"ann": 30, "hacker": 30})
    assert refused(at, "night", order) == [order]
    assert wallets(at) == {"ann": 30, "hacker": 30}


def test_a_contract_is_final_and_may_be_repeated_in_every_phase():
    at = table("mafioso ann bob cat", wallets={"ann": 10}, options={"escape_chance": 1})
    order = "ann contract hitman cat 1"
    at.play("night", order, order, "ann pass")
    at.play("day", order, "ann vote bob")
    at.play("defence", order)
    at.play("trial", order, "ann verdict yes", "cat verdict yes")
    at.play("chase", order)
    assert wallets(at) == {"ann": 4}


def test_only_the_living_contractor_hears_of_a_contract_and_only_its_total():
    at = table(MARKET, wallets={"ann": 30, "bob": 30})
    morning = night(at, "ann contract hacker tramp 4", "bob contract hacker tramp 6", "mafioso kill hitman")
    assert morning.told("hacker") == ["bounty tramp 4", "bounty tramp 10"]
    day = at.play("day", "ann contract hitman tramp 5")
    assert not any(of_kind("bounty", day.told(name)) for name in MARKET.split())


def test_a_contractor_who_dies_tonight_is_paid_and_other_kinds_are_refunded():
    at = table(MARKET, wallets={"ann": 30})
    night(at, "ann contract hitman bob 20", "ann contract hacker bob 10", "hitman kill bob", "mafioso kill hitman")
    assert wallets(at) == {"hitman": 20, "ann": 10}


def test_both_contractors_are_paid_though_someone_else_kills_their_target_too():
    at = table(MARKET, wallets={"ann": 30})
    contracts = ["ann contract hitman bob 20", "ann contract hacker bob 10"]
    night(at, *contracts, "hitman kill bob", "hacker hack bob", "mafioso kill bob")
    assert wallets(at) == {"hitman": 20, "hacker": 10}


def test_a_healed_shot_is_not_paid_even_if_the_bomb_kills_its_target():
    at = table(MARKET, wallets={"ann": 30})
    night(at, "ann contract hitman bob 30", "hitman kill bob", "doctor heal bob", "mafioso bomb bob")
    assert wallets(at) == {"ann": 30}


def test_a_dead_clients_contract_stays_open_until_its_target_is_out():
    at = table("mafioso ann bob cat dan", wallets={"ann": 30})
    night(at, "ann contract hacker bob 30", "mafioso kill ann")
    assert wallets(at) == {}
    assert condemn(at, "bob", "cat dan").told("ann") == ["refunded 30"]
    assert wallets(at) == {"ann": 30}


def test_the_hitman_names_only_another_player_with_a_hitmans_contract_already_open():
    at = table(MARKET, wallets={"ann": 30})
    orders = ["ann contract hacker bob 1", "hitman kill bob", "ann contract hitman hitman 1", "hitman kill hitman"]
    assert refused(at, "night", *orders, "ann contract hitman bob 1") == ["hitman kill bob", "hitman kill hitman"]
    assert night(at, "hitman kill bob").out == ["bob"]


def test_a_firewall_stops_one_hack_unseen_and_can_be_bought_again():
    at = table(MARKET, wallets={"ann": 100})
    morning = night(at, "hacker hack ann", "ann buy firewall", "ann buy firewall", allow_refusals=True)
    assert (morning.refused, morning.public) == (["ann buy firewall"], ["deed hacker", "quiet_night"])
    assert (morning.told("ann"), morning.told("hacker")) == (["used firewall"], [])
    accuse(at, "bob", by="ann")
    at.play("trial", "ann buy firewall")
    assert (at["ann"].items, at["ann"].wallet) == (("firewall",), 0)


def test_an_antikiller_is_used_up_before_the_doctor_is_needed():
    at = table(MARKET, wallets={"bob": 5}, items={"ann": ["antikiller"]})
    morning = night(at, "bob contract hitman ann 5", "hitman kill ann", "doctor heal ann")
    assert (morning.out, of_kind("saved", morning.public), at["ann"].items) == ([], [], ())


def test_an_item_is_kept_unless_it_stops_its_own_contractor():
    at = table(MARKET, items={"ann": ["firewall", "antikiller"]})
    morning = night(at, "hacker hack ann", "courtesan visit hacker", "tramp check ann", "mafioso kill ann")
    assert (morning.out, at["ann"].items) == (["ann"], ("firewall", "antikiller"))


@pytest.mark.parametrize(("item", "price"), [("firewall", 50), ("antikiller", 100)])
def test_the_shop_takes_the_full_price(item, price):
    at = table(MARKET, wallets={"ann": price, "bob": price - 1})
    assert refused(at, "night", f"ann buy {item}", f"bob buy {item}") == [f"bob buy {item}"]
    assert wallets(at) == {"bob": price - 1}


def test_the_thief_takes_half_before_the_nights_fees():
    at = table(MARKET, wallets={"hacker": 7, "ann": 40})
    morning = night(at, "ann contract hacker bob 40", "hacker hack bob", "thief rob hacker")
    assert "robbed 3" in morning.told("hacker")
    assert wallets(at) == {"hacker": 44, "thief": 3}


def test_the_thief_takes_half_before_the_nights_refunds():
    at = table(MARKET, wallets={"ann": 40})
    morning = night(at, "ann contract hacker bob 40", "mafioso kill bob", "thief rob ann")
    assert morning.told("ann") == ["robbed 0", "refunded 40"]


def test_the_thiefs_victim_is_unknown_from_the_next_night_on_except_to_the_courtesan():
    at = table(MARKET, items={"mafioso": ["firewall"]})
    assert night(at, "thief rob mafioso", "tramp check mafioso").told("tramp") == ["role mafioso mafioso"]
    night(at, "mafioso kill thief")
    morning = night(at, "tramp check mafioso", "hacker hack mafioso", "courtesan visit mafioso")
    assert morning.told("tramp") == morning.told("hacker") == ["role mafioso unknown"]
    assert morning.told("courtesan") == ["role mafioso mafioso"]
    assert (of_kind("exposed", morning.public), at["mafioso"].items) == ([], ("firewall",))


def test_a_robbed_citizen_cannot_be_cleared_for_justice_or_hacked_for_a_fee():
    at = table(MARKET, wallets={"bob": 5})
    night(at, "thief rob ann", "bob contract hacker ann 5")
    assert night(at, "tramp check ann", "hacker hack ann").rooms["justice"] == ["tramp"]
    assert wallets(at) == {}

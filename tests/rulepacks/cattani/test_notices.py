import pytest

from rulepacks.cattani import PACK
from tests.rulepacks.cattani.tables import night, table
from tgmafia.engine import Give, Place, Service, forms, step, team_orders
from tgmafia.texts import Narrator, plain
from tgmafia.texts.catalogue import complete_languages


def read(at, remarks):
    names = [player.name for player in at.game.players]
    return plain(Narrator(PACK, "en", names).remarks(remarks)).replace("\u00a0", " ").splitlines()


def test_the_board_lists_the_living_roles_in_an_order_that_hides_their_seats():
    at = table("thief ann mafioso bob cat doctor inspector")
    night(at, "mafioso kill doctor")
    assert read(at, PACK.board(at.game))[1:] == ["🙂 Citizen × 3", "🕵️ Inspector Cattani, 🔫 Mafioso, 🧤 Thief"]


def test_a_contractor_sees_his_own_totals_and_a_client_his_own_stake():
    at = table("mafioso hitman ann bob hacker", wallets={"ann": 9, "mafioso": 9}, items={"ann": ["firewall"]})
    night(at, "ann contract hitman bob 2", "mafioso contract hitman bob 3", "mafioso contract hacker ann 4")
    shown = {name: read(at, PACK.reminders(at.game, at[name])) for name in ("hitman", "ann", "bob")}
    assert shown == {
        "hitman": ["👛 Wallet: 0 💰", "📋 On offer for bob (4): 5 💰"],
        "ann": ["👛 Wallet: 7 💰", "🎒 You own: 🧱 Firewall", "📝 Your contract: 🎯 Hitman → bob (4), 2 💰"],
        "bob": ["👛 Wallet: 0 💰"],
    }
    assert read(at, PACK.card(at.game, at["ann"]).remarks) == shown["ann"][:2]


def test_the_town_is_warned_on_the_last_day_before_a_draw():
    at = table("mafioso ann bob", options={"quiet_rounds": 2})
    night(at)
    assert read(at, PACK.heading(at.game)) == []
    night(at)
    assert read(at, PACK.heading(at.game)) == ["⏳ If nobody goes out today, the game is a draw."]


@pytest.mark.parametrize(
    ("role", "word", "action"),
    [
        ("inspector", "!", "check"),
        ("inspector", "!!", "kill"),
        ("mafioso", "!", "kill"),
        ("mafioso", "!!", "bomb"),
        ("tramp", "!", "check"),
        ("doctor", "!", "heal"),
        ("journalist", "!", "check"),
        ("lawyer", "!", "defend"),
        ("maniac", "!", "kill"),
        ("courtesan", "!", "visit"),
        ("hacker", "!", "hack"),
        ("hitman", "!", "kill"),
        ("thief", "!", "rob"),
    ],
)
def test_the_bare_marks_spell_each_roles_night_action(role, word, action):
    private = (each for each in PACK.spellings if each.place is Place.PRIVATE)
    (spelling,) = (each for each in private if word in each.words and each.is_for(role))
    own = [each.id for each in PACK.role(role).actions]
    assert next(each for each in spelling.actions if each in own) == action


def test_two_marks_are_for_the_inspector_and_the_mafiosi_alone():
    doubled = [each for each in PACK.spellings if "!!" in each.words]
    roles = {role.id for role in PACK.roles if any(each.is_for(role.id) for each in doubled)}
    assert roles == {"inspector", "mafioso"}


def test_every_service_and_every_move_but_two_has_a_spelling():
    assert {spelling.service for spelling in PACK.spellings} == {None, *Service}
    spelled = {action for spelling in PACK.spellings for action in spelling.actions}
    assert spelled ^ {action.id for action in PACK.actions} == {"publish", "buy"}


@pytest.mark.parametrize("language", complete_languages())
def test_the_help_lists_every_spelling_and_the_rules_fit_a_message(language):
    words = Narrator(PACK, language).words
    assert [word for each in PACK.spellings for word in each.words if word not in words("pack.typed")] == []
    assert len(words("pack.rules")) < 3000


def reminded(at, name):
    return ["-".join(filter(None, (each.kind, each.wording))) for each in PACK.reminders(at.game, at[name])]


def test_the_roll_call_explains_itself_until_it_is_answered():
    at = table("mafioso ann bob")
    assert reminded(at, "ann") == ["roll_call"]
    answered = step(PACK, at.game, Give(2, "confirm")).game
    assert [each.wording for each in PACK.reminders(answered, answered.player(2))] == ["answered"]


@pytest.mark.parametrize(
    ("others", "victim", "warnings"),
    [
        ("", "bob", ["nobody_to_hire-hacker-hitman"]),
        ("hacker", "bob", ["nobody_to_hire-hitman"]),
        ("hacker hitman", "hacker", ["nobody_to_hire-hacker"]),
        ("hacker hitman", "bob", []),
    ],
)
def test_a_buyer_is_warned_of_a_contractor_who_is_not_in_play(others, victim, warnings):
    at = table(f"mafioso ann bob cat {others}", wallets={"ann": 9})
    night(at, f"mafioso kill {victim}")
    assert reminded(at, "ann") == ["wallet"]
    for form in forms(PACK, at.game, at["ann"].seat):
        told = [f"{each.kind}-{each.wording}" for each in PACK.cautions(at.game, at["ann"], form.action)]
        assert told == (warnings if form.action.id in ("contract", "buy") else [])


@pytest.mark.parametrize(
    ("victim", "told"), [("ann", "out-hopeful"), ("lawyer", "out-hopeful"), ("thief", "out"), ("mafioso", "out")]
)
def test_the_dead_are_promised_a_win_only_while_they_can_have_it(victim, told):
    at = table("maniac mafioso lawyer thief ann bob cat")
    night(at, f"maniac kill {victim}")
    assert reminded(at, victim) == [told]


def test_a_death_that_ends_the_game_promises_nothing():
    at = table("maniac ann bob")
    assert night(at, "maniac kill ann").outcome == "maniac"
    assert reminded(at, "ann") == []


@pytest.mark.parametrize("action", ["kill", "bomb"])
def test_maftown_sees_the_shooters_pick_and_no_other_killers(action):
    at = table("mafioso maniac inspector journalist ann")
    at.play("roll_call")
    game = at.game
    for given in (Give(1, action, (5,)), Give(2, "kill", (5,)), Give(3, "kill", (5,)), Give(4, "check", (5,))):
        game = step(PACK, game, given).game
    assert [(each.seat, each.action) for each in team_orders(PACK, game, "maftown")] == [(1, action)]

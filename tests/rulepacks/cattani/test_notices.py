import pytest

from rulepacks.cattani import PACK
from tests.rulepacks.cattani.tables import night, table
from tgmafia.engine import Place, Service
from tgmafia.texts import LANGUAGES, Narrator, plain


def read(at, remarks):
    names = [player.name for player in at.game.players]
    return plain(Narrator(PACK, "en", names).remarks(remarks)).replace("\u00a0", " ").splitlines()


def test_the_board_lists_the_living_roles_in_an_order_that_hides_their_seats():
    at = table("thief ann mafioso bob cat doctor inspector")
    night(at, "mafioso kill doctor")
    assert read(at, PACK.board(at.game))[1:] == ["🙂 Citizen × 3", "🕵️ Inspector Cattani, 🔫 Mafioso, 🧤 Thief"]


def test_a_contractor_sees_his_own_totals_and_a_client_his_own_stake():
    at = table("mafioso hitman ann bob", wallets={"ann": 9, "mafioso": 9}, items={"ann": ["firewall"]})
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


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_help_lists_every_spelling_and_the_rules_fit_a_message(language):
    words = Narrator(PACK, language).words
    assert [word for each in PACK.spellings for word in each.words if word not in words("pack.typed")] == []
    assert len(words("pack.rules")) < 3000

"""The texts of `mayor` and `cattani`."""

import re

import pytest

from rulepacks.cattani import PACK as CATTANI
from rulepacks.mayor import PACK as MAYOR
from tgmafia.testing.keys import message_keys
from tgmafia.texts import Narrator, Words, plain
from tgmafia.texts.catalogue import complete_languages
from tgmafia.texts.languages import pack_file

COMMON = re.compile(
    r"outcome-\w+|phase-\w+\.opening|fact-(report|out|quiet|quiet_night|introduction|story|deed|checked|exposed|killed"
    r"|saved|accused|no_trial|acquitted|defended|running|caught|escaped)(-\w+)*"
)
VALUES = {name: name.upper() for name in ("player", "role", "mover", "text")}

pytestmark = pytest.mark.parametrize("language", complete_languages())
both_packs = pytest.mark.parametrize("pack", [MAYOR, CATTANI], ids=lambda pack: pack.id)


def wordings(pack, language, key):
    narrator = Narrator(pack, language)
    return {narrator.words.plain(each, **VALUES) for each in narrator.variants(key)}


@both_packs
def test_common_events_have_three_wordings_that_tell_the_same_things(pack, language):
    common = [key for key in message_keys(pack_file(pack.texts, language)) if COMMON.fullmatch(key)]
    assert len(common) > 30
    for key in common:
        found = wordings(pack, language, key)
        assert len(found) >= 3, key
        assert len({tuple(value in each for value in VALUES.values()) for each in found}) == 1, key


@both_packs
def test_the_night_has_six_lines_and_each_of_its_roles_three_that_name_nobody(pack, language):
    roles = [role.id for role in pack.roles if any("night" in action.phases for action in role.actions)]
    assert len(roles) >= 9
    for key, least in {"night-line": 6, **{f"role-{role}.night": 3 for role in roles}}.items():
        found = wordings(pack, language, key)
        assert len(found) >= least, key
        assert not any(value in each for each in found for value in VALUES.values())


@both_packs
def test_labels_fit_a_narrow_phone(pack, language):
    narrator = Narrator(pack, language)
    for action in pack.actions:
        assert len(plain(narrator.action(action))) <= (16 if action.on_ballot else 30)
    # An option's button shows its value too.
    assert all(len(narrator.words.plain(f"option-{each.id}")) <= 24 for each in pack.options if each.in_menu)


@pytest.mark.parametrize(
    ("pack", "figure", "keys"),
    [
        (MAYOR, "kits", ["role-city_doctor.about", "role-mafia_doctor.about"]),
        (MAYOR, "armoured_turns", ["role-joker.about"]),
        (CATTANI, "starting_wallet", ["pack.rules"]),
        (CATTANI, "quiet_rounds", ["pack.rules"]),
        (CATTANI, "firewall_price", ["pack.rules", "action-buy.item"]),
        (CATTANI, "antikiller_price", ["pack.rules", "action-buy.item"]),
    ],
)
def test_figures_come_from_the_rules(pack, language, figure, keys):
    assert figure in pack.figures
    assert all("777" in Words(language, pack)(key, **{figure: 777}) for key in keys)


def test_rooms_are_named_in_the_readers_alphabet(language):
    names = [Words(language, CATTANI).plain(f"room-{room}") for room in ("justice", "maftown")]
    assert all(name.isascii() is (language == "en") for name in names)

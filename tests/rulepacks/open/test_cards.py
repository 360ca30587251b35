"""A role's card, worded from its parts."""

import pytest

from rulepacks.open import PACK
from tests.rulepacks.open.tables import pack_of
from tgmafia.engine import Flag, OneOf, RoleName
from tgmafia.texts import Words
from tgmafia.texts.catalogue import complete_languages

pytestmark = pytest.mark.parametrize("language", complete_languages())


def card(language, role, **options):
    return Words(language, pack_of(f"roles: {{own: {{{role}}}}}", **options)).plain("role-own.about")


def values_of(part):
    if isinstance(part, OneOf | RoleName):
        return part.choices if isinstance(part, OneOf) else ("goon", "godfather")
    return ["yes"] if isinstance(part, Flag) else [2, 3, 5]


def test_every_ability_limit_and_trait_changes_the_card(language):
    parts = [
        "abilities: []",
        *(f"abilities: [{ability}]" for ability in PACK.kit.abilities),
        *(f"abilities: {{check: {{{each.id}: {value}}}}}" for each in PACK.kit.limits for value in values_of(each)),
        *(f"traits: {{{each.id}: {value}}}" for each in PACK.kit.traits for value in values_of(each)),
    ]
    assert len({card(language, f"side: mafia, {part}") for part in parts}) == len(parts)


def test_an_own_role_reads_like_the_stock_one_with_the_same_parts(language):
    own = card(language, "side: town, abilities: {protect: {self: yes, vary: yes}}")
    assert own == Words(language, PACK).plain("role-medic.about")


def test_a_limit_that_makes_no_difference_is_not_mentioned(language):
    assert card(language, "side: town, abilities: {commute: [self, vary, weak]}") == card(
        language, "side: town, abilities: [commute]"
    )


def test_a_mafiosos_card_follows_the_setups_nights(language):
    assert "7" in card(language, "side: mafia", first_kill=7)
    assert card(language, "side: mafia", start="day", nightless=True) == Words(language, PACK).plain("card-no_kill")


def test_a_name_is_in_the_readers_language_or_else_in_any_or_else_the_id(language):
    pack = pack_of("roles: {a: {side: town, name: {en: en, ru: ru}}, b: {side: town, name: {de: de}}, c: {side: cult}}")
    words = Words(language, pack)
    assert [words.plain(f"role-{role}") for role in "abc"] == [language, "de", "c"]
    assert words("role-c.icon") == words("side-cult.icon")


def test_a_name_stays_text_also_on_the_card_of_an_heir(language):
    name = "<b>{ $role }</b> & co"
    pack = pack_of(f"roles: {{a: {{side: town, name: '{name}', icon: <i>}}, b: {{side: town, traits: {{heir: a}}}}}}")
    words = Words(language, pack)
    assert name in words.plain("role-b.about")
    assert not any("<b>" in words(key) or "<i>" in words(key) for key in ("role-a", "role-a.icon", "role-b.about"))

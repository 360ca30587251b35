from copy import copy

import pytest

from rulepacks.classic import PACK
from tgmafia.engine import EVERYONE, Fact, numbered
from tgmafia.testing import random_game, text_faults
from tgmafia.texts import Narrator, plain
from tgmafia.texts.languages import pack_file


def quiet(to):
    return Fact("quiet_night", {}, to=to)


def test_a_secret_fact_moves_neither_the_groups_wording_nor_another_seats():
    def heard(facts):
        facts = numbered(facts, {})
        own = [fact.as_told_to(2).nth for fact in facts if fact.is_private_for(2)]
        return [fact.nth for fact in facts if fact.is_public], own

    alone = [quiet(EVERYONE), quiet((2,)), quiet((2,)), quiet(EVERYONE)]
    crowded = [quiet((1,)), quiet(EVERYONE), quiet((1, 2)), quiet((1,)), quiet((2, 3)), quiet(EVERYONE)]
    assert heard(alone) == heard(crowded) == ([(0,), (1,)], [(0,), (1,)])


def test_games_differ_and_each_keeps_its_own_order():
    def order(salt):
        return tuple(Narrator(PACK, "en", salt=salt).opening("night", nth) for nth in range(6))

    assert order("a") == order("a")
    assert len({order(salt) for salt in "abcdefgh"}) == 8
    outcomes = {Narrator(PACK, "en", salt=f"game{number}").outcome("town") for number in range(60)}
    assert len(outcomes) == len(Narrator(PACK, "en").variants("outcome-town"))


def test_a_fact_that_was_stored_without_a_number_still_varies():
    assert len({Narrator(PACK, "en", salt="a").facts([quiet(EVERYONE)], turn) for turn in (1, 4, 7)}) == 3


def test_a_fault_in_any_variant_is_found(tmp_path, monkeypatch):
    source = pack_file(PACK.texts, "en").read_text(encoding="utf-8")
    source = source.replace(".v10 = ", ".v10 = { $nobody }").replace(".opening6 = ", ".opening6 = { $nobody }")
    source = source.replace(".night3 = ", ".night3 = { $nobody }") + "fact-tie = a\n    .v3 = b\n"
    (tmp_path / "misworded").mkdir()
    (tmp_path / "misworded" / "__init__.py").touch()
    (tmp_path / "misworded" / "en.ftl").write_text(source.replace("fact-tie = 🤷", "fact-no_trial = 🤷"), "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    pack = copy(PACK)
    pack.texts = ("misworded", "{language}.ftl")

    faults = "\n".join(text_faults(pack, random_game(pack, 0, 8)))

    for key in ("fact-out-killed.v10", "phase-night.opening6", "role-doctor.night3", "fact-tie.v3"):
        assert key in faults


def row(*names):
    narrator = Narrator(PACK, "en", names)
    return [plain(narrator.mention(seat)).replace("\u00a0", " ") for seat in range(1, len(names) + 1)]


def test_ordinary_names_stand_alone():
    names = ["Ann Lee", "Zoë", "Пётр", "O’Brien", "Cy 🌸", "Player 1", "Player 2", "François"]
    assert row(*names) == names


@pytest.mark.parametrize(
    ("one", "other"),
    [("Bo", "Bo"), ("Bo", "BO"), ("Bo", "Во"), ("Bo", "B\u200bo"), ("Ian", "lan"), ("Bo", "Ｂｏ"), ("Mo", "Mo.")],
)
def test_lookalikes_get_their_seats(one, other):
    assert row(one, other, "Cy") == [f"{one} (1)", f"{other} (2)", "Cy"]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Orla, Quin", "«Orla, Quin» (3)"),
        ("Orla，Quin", "«Orla，Quin» (3)"),
        ("Bo (2)", "«Bo (2)» (3)"),
        ("Bo» (2), «Cy", '«Bo" (2), "Cy» (3)'),
        ("Ᏼo", "Ᏼo (3)"),
    ],
)
def test_a_name_cannot_pass_for_other_players(name, shown):
    assert row("Bo", "Bo", name) == ["Bo (1)", "Bo (2)", shown]
    assert plain(Narrator(PACK, "en", ["Bo", "Bo", name]).players([3])).replace("\u00a0", " ") == shown

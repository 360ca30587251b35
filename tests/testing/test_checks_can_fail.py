"""Each check, against the new pack with one mistake in it."""

import pytest

from tgmafia.packs import require_pack
from tgmafia.testing.checks import CHECKS, faults_of

ROOMS = "    def rooms("
SPEECH = "    def heading(self, game):\n        return game.seats_of(side=WOLVES)\n\n"
MEMORY = 'needs a type."""\n'
RESOLVE_DAY = "def resolve_day(draft: Draft) -> None:\n"
CHANCE = "    import secrets\n    draft.explain(secrets.token_hex())\n"
FEATS = "    from tgmafia.engine import Achievement\n    achievements = {}\n"

MISTAKES = [
    ("deals are valid", "pack.py", "(size - len(named))", "size", "4 players are dealt 5 roles"),
    ("deals are valid", "pack.py", "[VILLAGER.id]", '["farmer"]', "farmer, which is not in `roles`"),
    ("deals are valid", "pack.py", "size // 4", "size // 2", "the outcome is wolves before anyone has moved"),
    ("deals are valid", "pack.py", ROOMS, "    def unplayable(self, roles): return 'odd'\n" + ROOMS, "unplayable: odd"),
    ("random games end", "pack.py", "0 < wolves < len(game.living) - wolves", "True", "does not end"),
    ("random games end", "pack.py", "draft.begin(DAY)", "pass", "begins no phase after night"),
    ("random games end", "wolf.py", "doomed.add(victim)", "1 / 0", "wolf.py, line"),
    ("ids fit in buttons", "wolf.py", 'Action("bite"', 'Action("bite:hard"', "'bite:hard' does not fit"),
    ("ids fit in buttons", "wolf.py", 'Role("wolf"', f'Role("{"w" * 21}"', "www' does not fit"),
    ("ids fit in buttons", "wolf.py", 'Role("wolf"', 'Role("villager"', "'villager' is declared twice"),
    ("ballots take one tap", "pack.py", "(target(),)", "(target(), target())", "vote is on the ballot"),
    ("texts are complete", "en.ftl", "fact-out-eaten", "# fact-out-eaten", "no text fact-out-eaten"),
    ("texts are complete", "en.ftl", "    .goal = Banish every wolf.\n", "", "no text side-village.goal"),
    ("texts are complete", "en.ftl", "attack { $target }", "attack { $victim }", "trace-bitten in en is faulty"),
    ("texts are complete", "en.ftl", "trace-bitten", "fact-flood = Water!\ntrace-bitten", "fact-flood is never used"),
    ("state survives saving", "terms.py", MEMORY, MEMORY + "    seen: object = ()\n", "is loaded as Memory(seen=[])"),
    ("state survives saving", "pack.py", RESOLVE_DAY, RESOLVE_DAY + CHANCE, "otherwise when it is played again"),
    ("achievements can be judged", "pack.py", ROOMS, FEATS.format("[Achievement('a', bool)] * 2") + ROOMS, "'a' is"),
    ("achievements can be judged", "pack.py", ROOMS, FEATS.format("[Achievement('b', len)]") + ROOMS, "has no len"),
    ("twins show no leak", "pack.py", ROOMS, SPEECH + ROOMS, "the group sees another heading"),
]


@pytest.mark.parametrize(("check", "file", "old", "new", "complaint"), MISTAKES, ids=[each[-1] for each in MISTAKES])
def test_a_mistake_is_found_and_named(workshop, check, file, old, new, complaint):
    workshop.edit(file, old, new)
    workshop.link()

    assert complaint in "\n".join(faults_of(require_pack(workshop.name), CHECKS[check]))


def test_every_check_has_a_mistake_above():
    assert {check for check, *_ in MISTAKES} == set(CHECKS)


def test_a_translation_that_lacks_a_text_fails_the_command(workshop, packs):
    english = (workshop.package / "en.ftl").read_text(encoding="utf-8")
    (workshop.package / "ru.ftl").write_text(english.replace("room-wolves", "# room-wolves"), encoding="utf-8")
    workshop.link()

    status, printed = packs("check", workshop.name)

    assert status == 1
    assert "FAIL  texts are complete\n      ru: room-wolves is missing\n" in printed
    assert "note" not in printed


@pytest.mark.parametrize("file", ["en.ftl", "wolf.py"])
def test_a_byte_order_mark_is_no_mistake(workshop, file):
    path = workshop.package / file
    path.write_text(path.read_text(encoding="utf-8"), encoding="utf-8-sig")
    workshop.link()

    assert faults_of(require_pack(workshop.name), CHECKS["texts are complete"]) == []

"""docs/writing-a-pack.md, followed to the letter."""

import re
import runpy
from dataclasses import fields
from pathlib import Path

from tgmafia.engine import Action, Pack, Param, Phase, Role

GUIDE = (Path(__file__).parents[2] / "docs" / "writing-a-pack.md").read_text(encoding="utf-8")
# Worked out from the rest, and not for a pack to set.
DERIVED = {"role", "phase", "actions", "ballot_actions", "sides", "default_options"}


def follow(folder):
    """Each example's first line names its file."""
    examples = re.findall(r"```(\w+)\n# (\S+)\n(.*?)```", GUIDE, re.DOTALL)
    assert len(examples) == GUIDE.count("```") // 2 - GUIDE.count("```console")
    for language, name, body in examples:
        path = folder / name
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        if language != "diff":
            text += body
        for old, new in re.findall(r"^-(.*\n)\+(.*\n)", body, re.MULTILINE):
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        path.write_text(text, encoding="utf-8")


def test_the_guide_leads_to_a_new_role_that_passes_its_tests_and_the_checks(open_workshop):
    workshop = open_workshop(re.search(r"\$ python3 start.py packs new (\w+)", GUIDE)[1])
    follow(workshop.folder)
    workshop.link()

    modules = [runpy.run_path(str(path)) for path in workshop.folder.glob("tests/test_*.py")]
    tests = [test for module in modules for name, test in module.items() if name.startswith("test_")]

    assert len(tests) == 4
    for test in tests:
        test()


def test_the_reference_names_every_hook_and_field():
    hooks = {name for name in (*vars(Pack), *Pack.__annotations__) if not name.startswith("_")} - DERIVED
    declared = {field.name for kind in (Role, Phase, Action, Param) for field in fields(kind)}

    assert (hooks | declared) - set(re.findall(r"`(\w+)`", GUIDE.partition("## Reference")[2])) == set()

"""No text of the bot is missing, and none is unused. The packs and the sandbox's page check their own."""

import ast
import re
from pathlib import Path

import pytest

import tgmafia
from tgmafia.packs import installed_packs
from tgmafia.testing.keys import message_keys
from tgmafia.texts import LANGUAGES
from tgmafia.texts.catalogue import complete_languages
from tgmafia.texts.languages import own_files
from tgmafia.texts.sources import Source
from tgmafia.texts.translating import report_on

SOURCE = Path(tgmafia.__file__).parent
KEY = re.compile(r"[a-z]+(-\w+)+(\.[\w-]+)?")


def files(language):
    return [file for file in own_files(language) if file.name != "sandbox.ftl"]


def keys(language):
    return [key for file in files(language) for key in message_keys(file)]


def source_nodes():
    paths = [path for path in SOURCE.rglob("*.py") if "sandbox" not in path.parts or path.parent.name == "sandbox"]
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]


NODES = source_nodes()
TEMPLATES = "".join(path.read_text(encoding="utf-8") for path in (SOURCE / "chronicle").rglob("*.html*"))
LITERALS = {node.value for node in NODES if isinstance(node, ast.Constant) and isinstance(node.value, str)}
LITERALS |= set(re.findall(r"""["']([\w.-]+)["']""", TEMPLATES))
PREFIXES = {
    node.values[0].value
    for node in NODES
    if isinstance(node, ast.JoinedStr) and len(node.values) > 1 and isinstance(node.values[0], ast.Constant)
}
PREFIXES = {prefix for prefix in PREFIXES if re.fullmatch(r"([a-z_]+[-.])+", prefix)}
# The narrator builds these from a pack's words.
NARRATED = {"word-yes", "word-no", "fact-out-removed"}
# English needs no note on its translation.
OPTIONAL = {"language-note"}


def test_every_complete_language_has_the_same_keys():
    assert {"en", "ru"} <= set(complete_languages())
    assert all(sorted(keys(language)) == sorted(keys("en")) for language in complete_languages())


def test_no_key_is_unused():
    names = {key.partition(".")[0] for key in keys("en")} - NARRATED
    named = {literal.partition(".")[0] for literal in LITERALS}
    assert [name for name in sorted(names - named) if not name.startswith(tuple(PREFIXES))] == []


def test_no_key_is_missing():
    known = set(keys("en"))
    families = {key.partition("-")[0] for key in known}
    looks_like_a_key = [text for text in LITERALS if KEY.fullmatch(text) and text.partition("-")[0] in families]
    assert sorted(set(looks_like_a_key) - known - OPTIONAL - PREFIXES) == []


def test_every_refusal_of_the_engine_has_its_text():
    reasons = {
        constant.value
        for node in NODES
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Refusal"
        for constant in ast.walk(node)
        if isinstance(constant, ast.Constant)
    }
    assert reasons
    assert {f"refusal-{reason}" for reason in reasons} <= set(keys("en"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_language_has_a_faulty_text_and_a_complete_one_lacks_none(language):
    report = report_on(language, [Source(), *map(Source.of, installed_packs().values())])
    assert list(map(str, report.faults)) == []
    assert not report.missing or language not in complete_languages()

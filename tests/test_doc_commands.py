"""The docs' commands work for someone who used start.py, and so has no `tgmafia`, `python` or `pip` on his PATH."""

import plistlib
import re
import shlex
from pathlib import Path

import pytest

from tgmafia.cli.arguments import build_parser

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("tests/**/*.md")])
BLOCK = re.compile(r"(?ms)^ *```(\w*)\n(.*?)^ *```")
NOT_ON_THE_PATH = re.compile(r"(tgmafia|python|pip3?|pytest|ruff|mypy) +[-\w.]|python3 -m (?!venv)")


def commands_in(page):
    text = page.read_text(encoding="utf-8")
    shell = (body for language, body in BLOCK.findall(text) if language in ("", "sh", "bash", "console"))
    lines = [line.strip().removeprefix("$ ") for body in shell for line in body.splitlines()]
    return lines + [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", BLOCK.sub("", text))]


def is_understood(arguments):
    """Optional parts and redirections are left out, and a placeholder such as `FILE` stands for any value."""
    words = shlex.split(re.sub(r"\[.*\]|[>|].*", "", arguments), comments=True)
    if len(words) == 1:
        # A command that is only named need not have its arguments.
        words.append("--help")
    try:
        build_parser().parse_args(["1" if word.isupper() else word for word in words])
    except SystemExit as stop:
        return not stop.code
    return True


@pytest.fixture(scope="module")
def commands():
    return [(str(page.relative_to(ROOT)), command) for page in PAGES for command in commands_in(page)]


def test_no_command_needs_the_path(commands):
    assert [(page, command) for page, command in commands if NOT_ON_THE_PATH.match(command)] == []


def test_the_program_takes_every_command(commands):
    ours = [
        (page, found[1]) for page, each in commands if (found := re.match(r"python3 start\.py (?!test|X)(.*)", each))
    ]
    assert ours
    assert [(page, arguments) for page, arguments in ours if not is_understood(arguments)] == []


def test_every_module_that_is_run_exists(commands):
    modules = {
        found[1] for _, each in commands if (found := re.search(r" -m ((tests|benchmarks)\.[a-z_.]+)( |$)", each))
    }
    paths = [ROOT.joinpath(*module.split(".")) for module in modules]
    assert paths
    assert [path for path in paths if not (path.with_suffix(".py").exists() or (path / "__main__.py").exists())] == []


def test_the_services_start_the_bot_through_start_py():
    unit = (ROOT / "deploy/user/tgmafia.service").read_text(encoding="utf-8")
    agent = plistlib.loads((ROOT / "deploy/user/tgmafia.plist").read_bytes())
    for line in (re.search(r"ExecStart=(.*)", unit)[1], agent["ProgramArguments"][-1]):
        assert is_understood(line.split(".venv/bin/python start.py ")[1])

"""Runs tests in a copy of the project in which every text is scrambled. A test that fails there quotes a wording.

python -m tests.bot.rewording tests/bot
"""

import os
import re
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Visitor

ROOT = Path(__file__).parents[2]
# People type these words, so to change one is to change a command.
TYPED = ("top-name-", *(f"{each}-words-" for each in ("money", "next", "schedule", "settings", "setup", "tournament")))
MARKUP_OR_COMMAND = re.compile(r"(<code>[^<]*|<[^>]*>|&\w+;|/\w+)")
ALPHABETS = (ascii_lowercase, "абвгдеёжзийклмнопрстуфхцчшщъыьэюя")
SHIFTED = {
    letter: alphabet[index - 7]
    for alphabet in (*ALPHABETS, *map(str.upper, ALPHABETS))
    for index, letter in enumerate(alphabet)
}


def scramble(character):
    is_emoji = unicodedata.category(character) == "So"
    return chr(ord(character) ^ 1) if is_emoji else SHIFTED.get(character, character)


class Scrambler(Visitor):
    def visit_Message(self, message):  # noqa: N802
        if not message.id.name.startswith(TYPED):
            self.generic_visit(message)

    def visit_TextElement(self, element):  # noqa: N802
        parts = MARKUP_OR_COMMAND.split(element.value)
        parts[::2] = ("".join(map(scramble, part)) for part in parts[::2])
        element.value = "".join(parts)


def run_reworded(arguments):
    with TemporaryDirectory() as folder:
        copy = shutil.copytree(
            ROOT, Path(folder, "project"), ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache")
        )
        for file in (copy / "locales").rglob("*.ftl"):
            resource = parse(file.read_text(encoding="utf-8"))
            Scrambler().visit(resource)
            file.write_text(serialize(resource), encoding="utf-8")
        command = [sys.executable, "-m", "pytest", "-k", "not test_fixed_names", *arguments]
        return subprocess.run(command, cwd=copy, env=os.environ | {"PYTHONPATH": str(copy)}).returncode


if __name__ == "__main__":
    sys.exit(run_reworded(sys.argv[1:]))

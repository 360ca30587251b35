"""The keys in a pack's text files, and those among them that nothing can reach."""

import ast
import re
import sys
from collections.abc import Iterator
from functools import cache
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

from fluent.syntax import ast as ftl
from fluent.syntax import parse

from tgmafia import engine
from tgmafia.engine import Pack, SetupPack
from tgmafia.texts.languages import ENGLISH, own_files, pack_file
from tgmafia.texts.sources import VARIANT, first_wording

_REFERENCE = re.compile(r"\{\s*([a-z][\w-]*)")


def message_keys(file: Traversable) -> set[str]:
    keys: set[str] = set()
    for entry in parse(file.read_text(encoding="utf-8-sig")).body:
        if isinstance(entry, ftl.Junk):
            raise ValueError(f"{file.name} has an entry that is not Fluent: {entry.content}")
        if isinstance(entry, ftl.Message):
            keys |= {entry.id.name, *(f"{entry.id.name}.{attribute.id.name}" for attribute in entry.attributes)}
    return keys


def unused_keys(pack: Pack[Any], keys: set[str]) -> list[str]:
    """A key is its family and then words of the pack, and each of those words stands in the pack's source."""
    # The engine has words of its own, for a removed seat and in its shared parts.
    known = set[str]().union(*map(_string_literals, (Path(engine.__file__).parent, *_source_folders(pack))))
    if isinstance(pack, SetupPack):
        known |= {*pack.kit.roles, *pack.kit.setups}
    overridable = {key for file in own_files(ENGLISH) for key in message_keys(file)}
    english = pack_file(pack.texts, ENGLISH)
    quoted = set(_REFERENCE.findall(english.read_text(encoding="utf-8"))) if english.is_file() else set()
    names = {key.partition(".")[0] for key in keys} - overridable - quoted - known - {"night-line"}
    return sorted(name for name in names if not known.issuperset(name.split("-")[1:]))


def keys_after_gaps(keys: set[str]) -> Iterator[str]:
    """Variants are numbered from 2, and none is reached past a missing number."""
    for found in filter(None, map(VARIANT.fullmatch, sorted(keys))):
        stem, number = found[1], int(found[2])
        if (first_wording(found[0]) if number == 2 else f"{stem}{number - 1}") not in keys:
            yield found[0]


def _source_folders(pack: Pack[Any]) -> set[Path]:
    """Its own, and those of the packs that it extends."""
    classes = (each for each in type(pack).__mro__ if issubclass(each, Pack) and each is not Pack)
    modules = (sys.modules.get(each.__module__) for each in classes)
    return {Path(module.__file__).parent for module in modules if module and module.__file__}


@cache
def _string_literals(folder: Path) -> set[str]:
    trees = (ast.parse(path.read_bytes()) for path in folder.rglob("*.py"))
    nodes = (node for tree in trees for node in ast.walk(tree))
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}

"""A setup as a file, and the part of a game file that is one."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

import yaml

from tgmafia.engine import Setup, SetupError, SetupPack, read_setup, write_setup
from tgmafia.referee.errors import BrokenFile
from tgmafia.referee.limits import MAX_SETUP_BYTES
from tgmafia.referee.nodes import Node, read_yaml
from tgmafia.texts import LANGUAGES, Words
from tgmafia.typed_text import fold

# YAML reads `role:2` as one word.
_NO_SPACE = re.compile(r"\w+:\S+")


def read_setup_file(pack: SetupPack[Any], data: bytes, language: str = "en") -> Setup:
    """Raises `BrokenFile`."""
    return _read(pack, read_yaml(data, MAX_SETUP_BYTES), language, needs_casts=True)


def read_game_setup(pack: SetupPack[Any], fields: Mapping[str, Node], language: str) -> Setup:
    """From a game file's `options`, `roles` and `casts`."""
    keys = [key for key in ("options", "roles", "casts") if key in fields]
    pairs = (node for key in keys for node in (_key(key, fields[key]), fields[key]))
    return _read(pack, Node(1, dict, children=list(pairs)), language, needs_casts=False)


def as_setup_file(setup: Setup) -> str:
    return yaml.safe_dump(write_setup(setup), allow_unicode=True, sort_keys=False, default_flow_style=None, width=120)


def _key(name: str, value: Node) -> Node:
    return Node(value.line, str, name)


def _read(pack: SetupPack[Any], root: Node, language: str, *, needs_casts: bool) -> Setup:
    try:
        return read_setup(pack, _plain(root), needs_casts=needs_casts)
    except SetupError as error:
        line, written = _line(root, error.path), str(error.cause.values.get("name", ""))
        if error.cause.key.startswith("file-unknown-") and _NO_SPACE.fullmatch(written):
            raise BrokenFile(line, "file-no-space", name=written.replace(":", ": ", 1)) from error
        cause = Words(language, pack).worded(error.cause)
        raise BrokenFile(line, "file-cause", nearest=_nearest(pack, error, written), cause=cause) from error


def _nearest(pack: SetupPack[Any], error: SetupError, written: str) -> str | None:
    """A host knows the parts by their buttons, so he may write a label in any language in place of the word."""
    kit = pack.kit
    families: dict[str, tuple[str, Iterable[str]]] = {
        "file-unknown-role": ("role", kit.roles),
        "file-unknown-side": ("side", kit.sides),
        "file-unknown-ability": ("action", kit.abilities),
        "file-unknown-limit": ("limit", (each.id for each in kit.limits)),
        "file-unknown-trait": ("trait", (each.id for each in kit.traits)),
        "file-unknown-option": ("option", (each.id for each in kit.options)),
    }
    family, known = families.get(error.cause.key, ("", ()))
    labels = {_bare(Words(each, pack).plain(f"{family}-{word}")): word for word in known for each in LANGUAGES}
    alike = get_close_matches(_bare(written), labels, n=1)
    return labels.get(_bare(written)) or error.nearest or (labels[alike[0]] if alike else None)


def _bare(label: str) -> str:
    return " ".join(re.findall(r"\w+", fold(label)))


def _plain(node: Node) -> object:
    if node.shape is str:
        return node.text()
    if node.shape is list:
        return [_plain(item) for item in node.children]
    found = {}
    for key, value in node.pairs():
        if key.text() in found:
            raise BrokenFile(key.line, "file-repeated", name=key.text())
        found[key.text()] = _plain(value)
    return found


def _line(node: Node, path: tuple[str | int, ...]) -> int:
    line = node.line
    for step in path:
        if isinstance(step, int):
            node = node.children[step] if node.shape is list else node
            line = node.line
        elif alike := [pair for pair in node.pairs() if fold(pair[0].text()) == fold(step)]:
            key, node = next((pair for pair in alike if pair[0].text() == step), alike[0])
            line = key.line
    return line

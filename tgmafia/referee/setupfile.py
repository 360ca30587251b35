"""A setup as a file, and the part of a game file that is one."""

from collections.abc import Mapping
from typing import Any

import yaml

from tgmafia.engine import Setup, SetupError, SetupPack, read_setup, write_setup
from tgmafia.referee.errors import BrokenFile
from tgmafia.referee.limits import MAX_SETUP_BYTES
from tgmafia.referee.nodes import Node, read_yaml
from tgmafia.texts import Words
from tgmafia.typed_text import fold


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
        cause = Words(language, pack).worded(error.cause)
        raise BrokenFile(_line(root, error.path), "file-cause", nearest=error.nearest, cause=cause) from error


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

"""Finds the installed rule packs."""

import logging
import re
import sys
from functools import lru_cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from tgmafia.engine import Pack
from tgmafia.texts.languages import ENGLISH, pack_file

ENTRY_POINT_GROUP = "tgmafia.rulepacks"

ID = re.compile(r"[a-z0-9_]{1,20}")
ID_RULE = "at most 20 characters of a-z, 0-9 and _"

_REQUIRED = ("id", "texts", "memory_type", "table_sizes", "roles", "phases")

log = logging.getLogger(__name__)


class BrokenPack(Exception):
    """Says why a pack cannot be loaded."""


def pack_names() -> list[str]:
    return sorted(_entries(tuple(sys.path)))


@lru_cache(maxsize=1)
def _entries(_search_path: tuple[str, ...]) -> dict[str, EntryPoint]:
    """A search reads every installed distribution, so it is made once. Of two with one name, the first counts."""
    return {entry.name: entry for entry in reversed([*entry_points(group=ENTRY_POINT_GROUP)])}


def require_pack(name: str) -> Pack[Any]:
    entry = _entries(tuple(sys.path)).get(name)
    if entry is None:
        raise BrokenPack("it is not installed")
    try:
        return _load(entry)
    except BrokenPack:
        raise
    except (Exception, SystemExit) as error:
        raise BrokenPack(f"{type(error).__name__}: {error}") from error


def load_pack(name: str) -> Pack[Any] | None:
    """The pack of this name. One that is broken is reported and counts as absent."""
    try:
        return require_pack(name)
    except BrokenPack as error:
        if name in pack_names():
            log.warning("The pack %s failed to load and is skipped: %s", name, error)
        return None


def installed_packs() -> dict[str, Pack[Any]]:
    return {name: pack for name in pack_names() if (pack := load_pack(name))}


def _load(entry: EntryPoint) -> Pack[Any]:
    """Every lobby lists every pack, so one that cannot even be listed would break the games of all the others."""
    pack = entry.load()
    if not isinstance(pack, Pack):
        raise BrokenPack(f"{entry.value} is not an instance of Pack")
    if missing := [name for name in _REQUIRED if not getattr(pack, name, None)]:
        raise BrokenPack(f"it declares no {', '.join(missing)}")
    if pack.id != entry.name or not ID.fullmatch(pack.id):
        raise BrokenPack(f"its id {pack.id!r} must be the name of its entry point, and {ID_RULE}")
    if not (texts := pack_file(pack.texts, ENGLISH)).is_file():
        raise BrokenPack(f"its texts are not at {texts}")
    return pack

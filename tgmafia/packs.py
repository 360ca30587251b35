"""Finds the installed rule packs."""

import logging
from importlib.metadata import entry_points
from typing import Any

from tgmafia.engine import Pack

ENTRY_POINT_GROUP = "tgmafia.rulepacks"

log = logging.getLogger(__name__)


def pack_names() -> list[str]:
    return sorted(entry_points(group=ENTRY_POINT_GROUP).names)


def load_pack(name: str) -> Pack[Any] | None:
    """The pack of this name. One that is broken is reported and counts as absent."""
    for entry in entry_points(group=ENTRY_POINT_GROUP, name=name):
        try:
            pack = entry.load()
        except Exception as error:
            log.warning("The pack %s failed to load and is skipped: %r", name, error)
            continue
        if isinstance(pack, Pack) and pack.id == name:
            return pack
        log.warning("The entry point %s is skipped: it is not a Pack with that id", name)
    return None


def installed_packs() -> dict[str, Pack[Any]]:
    return {name: pack for name in pack_names() if (pack := load_pack(name))}

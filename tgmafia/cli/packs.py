"""`tgmafia packs`, `tgmafia packs new NAME` and `tgmafia packs check NAME`"""

import re
from argparse import Namespace
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from tgmafia import hints
from tgmafia.errors import StartupError
from tgmafia.packs import ID, ID_RULE, BrokenPack, pack_names, require_pack
from tgmafia.testing.checks import CHECKS, faults_of
from tgmafia.testing.wording import untranslated
from tgmafia.texts import Words

# The name also goes into a distribution's name, which can neither begin nor end with `_`.
_NEW_NAME = re.compile(r"[a-z](.*[^_])?")


def main(arguments: Namespace) -> int:
    match arguments.task:
        case "new":
            return _new(arguments.name)
        case "check":
            return _check(arguments.name)
    return _list()


def _list() -> int:
    names = pack_names()
    width = max(map(len, names), default=0)
    for name in names:
        print(f"{name:{width}}  {_summary(name)}")
    return 0


def _summary(name: str) -> str:
    try:
        pack = require_pack(name)
    except BrokenPack as error:
        return f"failed to load, and is skipped: {error}"
    words, sizes = Words("en", pack), pack.table_sizes
    return f"{words.plain('pack')}, {sizes[0]}–{sizes[-1]} players. {words.plain('pack.blurb')}"


def _new(name: str) -> int:
    if not (ID.fullmatch(name) and _NEW_NAME.fullmatch(name)):
        raise StartupError(f"{name!r} cannot name a pack. Use {ID_RULE}; begin with a letter, and do not end with _.")
    if name in pack_names():
        raise StartupError(f"A pack named {name} is already installed. Choose another name.")
    try:
        _copy_template(files(__package__).joinpath("pack_template"), Path(name), name)
    except FileExistsError as error:
        raise StartupError(f"{name} already exists here. Choose another name or another folder.") from error
    except OSError as error:
        raise StartupError(f"Cannot write {error.filename}: {error.strerror}.") from error
    print(f"Wrote the pack to {name}/. Install it beside the bot, and check it:\n")
    print("   ", hints.pip_install(f"-e ./{name}"))
    print("   ", hints.command(f"packs check {name}"))
    return 0


def _copy_template(source: Traversable, folder: Path, name: str) -> None:
    folder.mkdir()
    for entry in source.iterdir():
        target = folder / entry.name.removesuffix(".template").replace("PACKNAME", name)
        if entry.is_dir():
            _copy_template(entry, target, name)
        elif entry.name.endswith(".template"):
            text = entry.read_text(encoding="utf-8").replace("PACKTITLE", name.replace("_", " ").capitalize())
            target.write_text(text.replace("PACKNAME", name), encoding="utf-8")


def _check(name: str) -> int:
    if name not in pack_names():
        raise StartupError(f"No pack named {name} is installed. These are: {', '.join(pack_names())}.")
    try:
        pack = require_pack(name)
    except BrokenPack as error:
        print(f"FAIL  the pack loads\n      {error}")
        return 1
    failures = 0
    for title, check in CHECKS.items():
        faults = faults_of(pack, check)
        print(f"{'FAIL' if faults else 'ok':4}  {title}", *faults, sep="\n      ")
        failures += bool(faults)
    for language in untranslated(pack):
        print(f"note  There are no texts in {language}, so its players will read this pack in English.")
    return 1 if failures else 0

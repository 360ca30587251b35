"""Finds the languages. Each is a folder, in the package or among the operator's own, and is listed nowhere else."""

import re
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

ENGLISH = "en"
"""Every text exists in it, and every language falls back to it in the end."""

CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})?")

_SHIPPED = files("locales")
_added: dict[str, Traversable] = {}


def as_code(written: str) -> str:
    """`pt_BR` as Telegram's apps give it: `pt-br`."""
    return written.strip().lower().replace("_", "-")


def folders_in(root: Traversable | None) -> dict[str, Traversable]:
    entries = sorted(root.iterdir(), key=str) if root and root.is_dir() else ()
    return {as_code(entry.name): entry for entry in entries if CODE.fullmatch(as_code(entry.name)) and entry.is_dir()}


_shipped = folders_in(_SHIPPED)

LANGUAGES = list(dict.fromkeys((ENGLISH, *_shipped)))
"""English comes first. It grows in place when the operator's folder is taken in."""


def languages_with(root: Path | None) -> list[str]:
    return list(dict.fromkeys((ENGLISH, *_shipped, *folders_in(root))))


def take_in(root: Path | None) -> None:
    """Makes the folders in `root` the operator's languages, in place of any before."""
    _added.clear()
    if root and root.resolve() != Path(str(_SHIPPED)).resolve():
        _added.update(folders_in(root))
    LANGUAGES[:] = languages_with(root)


def language_of(code: str | None) -> str | None:
    """Our language for a tag such as `ru-RU`, if we have it."""
    tag = as_code(code or "")
    return next((each for each in (tag, tag.partition("-")[0]) if each in LANGUAGES), None)


def added_folder(language: str) -> Traversable | None:
    """The operator's. For a language that ships, its texts take the place of ours."""
    return _added.get(language)


def folder_of(language: str) -> Traversable | None:
    return _added.get(language) or _shipped.get(language)


def language_file(language: str, path: str) -> Traversable | None:
    """The operator's, or else the one that ships."""
    found = (each[language].joinpath(*path.split("/")) for each in (_added, _shipped) if language in each)
    return next((file for file in found if file.is_file()), None)


def files_in(folder: Traversable | None) -> list[Traversable]:
    entries = folder.iterdir() if folder else ()
    return sorted((each for each in entries if each.name.endswith(".ftl") and each.name[0] != "."), key=str)


def own_files(language: str) -> list[Traversable]:
    """The bot's texts as they ship."""
    return files_in(_shipped.get(language))


def pack_file(texts: tuple[str, str], language: str) -> Traversable:
    package, path = texts
    return files(package).joinpath(*path.format(language=language).split("/"))

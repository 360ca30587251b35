"""`.env` as people save it."""

import os
import re
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from dotenv.parser import Binding, parse_stream

from tgmafia.errors import StartupError
from tgmafia.typed_text import decode_file, line_of

MAX_FILE_BYTES = 100_000

# They come along with text that is copied from a chat or a web page.
INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")


class Written(NamedTuple):
    value: str
    place: str = ""
    """The file and line, as the beginning of a message."""


def read(path: Path) -> dict[str, Written]:
    values = {}
    for binding in _bindings(path):
        written = binding.original.string
        line = binding.original.line + written.removesuffix(written.lstrip()).count("\n")
        if binding.error or (binding.key and binding.value is None) or "\0" in written:
            raise StartupError(f"{path}, line {line}: this should read NAME=value.")
        if binding.key:
            values[binding.key.upper()] = Written(binding.value or "", f"{path}, line {line}: ")
    return values


def write(path: Path, name: str, value: str) -> None:
    """Set one value, and keep every other line. The file holds the token, so only its owner may read a new one."""
    kept = "".join(each.original.string for each in _bindings(path) if (each.key or "").upper() != name)
    file = Path(os.path.realpath(path))
    try:
        with TemporaryDirectory(dir=file.parent, prefix=".tgmafia-") as folder:
            new = Path(folder, "env")
            new.write_text(f"{kept.rstrip()}\n{name}={value}\n".lstrip(), encoding="utf-8")
            new.chmod(file.stat().st_mode if file.exists() else 0o600)
            new.replace(file)
    except OSError as error:
        raise StartupError(f"cannot write {path}: {error.strerror}.") from error


def misnamed(path: Path) -> Path | None:
    """Notepad and TextEdit add `.txt`, and the folder's window hides it."""
    near = (path.with_name(name) for name in (f"{path.name}.txt", f"{path.name.lstrip('.')}.txt"))
    return next(filter(os.path.isfile, near), None)


def _bindings(path: Path) -> list[Binding]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise StartupError(f"{path} is larger than {MAX_FILE_BYTES} bytes.")
        text = decode_file(data)
    except (FileNotFoundError, IsADirectoryError):
        return []
    except OSError as error:
        raise StartupError(f"cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise StartupError(f"{path}, line {line_of(error)}: the encoding is unclear. Save the file as UTF-8.") from None
    # `dotenv_values` would skip a broken line, and tells no line numbers.
    return list(parse_stream(StringIO(INVISIBLE.sub("", text))))

import importlib
import sys
import tomllib
from itertools import count

import pytest

from tgmafia.cli import main

# Python and the catalogue of texts both remember a package by its name, so each test's pack has a name of its own.
NUMBERS = count()


class Workshop:
    """A folder outside the repository, with a pack that `tgmafia packs new` has written there."""

    def __init__(self, home, monkeypatch, name):
        self.name, self.folder, self._monkeypatch = name, home / name, monkeypatch
        self.package = self.folder / f"tgmafia_{name}"
        assert main(["packs", "new", name]) == 0

    def edit(self, file, old, new):
        path = self.package / file
        text = path.read_text(encoding="utf-8")
        assert text.count(old) == 1, old
        path.write_text(text.replace(old, new), encoding="utf-8")

    def link(self):
        """What `pip install -e` comes to, without the seconds that it takes."""
        project = tomllib.loads((self.folder / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        info = self.folder / f"tgmafia_{self.name}-0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Name: {project['name']}\n")
        entries = (f"{name} = {value}" for name, value in project["entry-points"]["tgmafia.rulepacks"].items())
        (info / "entry_points.txt").write_text("\n".join(("[tgmafia.rulepacks]", *entries)))
        self._monkeypatch.syspath_prepend(self.folder)
        importlib.invalidate_caches()


@pytest.fixture
def open_workshop(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield lambda name: Workshop(tmp_path, monkeypatch, name)
    for module in [name for name in sys.modules if name.startswith("tgmafia_")]:
        del sys.modules[module]


@pytest.fixture
def workshop(open_workshop, capsys):
    workshop = open_workshop(f"village{next(NUMBERS)}")
    capsys.readouterr()
    return workshop


@pytest.fixture
def packs(capsys):
    """Runs `tgmafia packs`, and returns its status and all that it printed."""

    def packs(*arguments):
        return main(["packs", *arguments]), "".join(capsys.readouterr())

    return packs

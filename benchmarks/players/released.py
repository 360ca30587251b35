"""The computer players of the first release, taken from git's history and seated at today's tables."""

import importlib
import subprocess
import sys
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tgmafia.engine import Fact, Give, Input, Seat, Statement
from tgmafia.players import Cue
from tgmafia.simulation.table import Table

RELEASE = "3f15bd7"
_PACKAGE = "released_players"


@cache
def released_players() -> Any:
    def git(*arguments: str) -> str:
        root = Path(__file__).parents[2]
        return subprocess.run(["git", *arguments], cwd=root, check=True, capture_output=True, encoding="utf-8").stdout

    with TemporaryDirectory() as folder:
        package = Path(folder, _PACKAGE)
        package.mkdir()
        for path in git("ls-tree", "--name-only", RELEASE, "tgmafia/players/").split():
            source = git("show", f"{RELEASE}:{path}").replace("tgmafia.players", _PACKAGE)
            (package / Path(path).name).write_text(source, encoding="utf-8")
        sys.path.insert(0, folder)
        try:
            return importlib.import_module(_PACKAGE)
        finally:
            sys.path.remove(folder)


class MixedTable(Table):
    """The sides in `released` are played as they were then: they neither speak nor listen."""

    released: Collection[str] = ()
    _old_history: Any = None

    def note(self, given: Input, facts: Sequence[Fact], phase: str, *, in_the_open: bool = False) -> None:
        super().note(given, facts, phase, in_the_open=in_the_open)
        # They count sides alone, which are the same in every cast of the setups that are measured.
        cast = [player.role for player in self.game.players]
        self._old_history = self._old_history or released_players().History(self.pack, cast)
        self._old_history.add(given, facts, in_the_open=in_the_open)

    def orders_of(self, seat: Seat) -> list[Give]:
        if self.game.player(seat).side not in self.released:
            return super().orders_of(seat)
        old = released_players()
        view = old.view_of(self.pack, self.game, seat, self._old_history)
        return list(old.choose_orders(view, self.lot)) if view else []

    def statements_of(self, seat: Seat, cue: Cue) -> list[Statement]:
        return [] if self.game.player(seat).side in self.released else super().statements_of(seat, cue)

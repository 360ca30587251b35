"""The tables that are measured, and how a share of games is written."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar

from tgmafia.engine import Pack, SetupPack, set_up
from tgmafia.packs import installed_packs
from tgmafia.simulation import Plan, rate
from tgmafia.simulation.games import seat_players
from tgmafia.simulation.table import Table

T = TypeVar("T", bound=Table)


class Series(NamedTuple):
    name: str
    pack: Pack[Any]
    plan: Plan

    @classmethod
    def of(cls, pack_id: str, size: int, setup_id: str = "") -> "Series":
        pack = installed_packs()[pack_id]
        setup = pack.kit.setups[setup_id] if isinstance(pack, SetupPack) else None
        pack = set_up(pack, setup)
        plan = Plan(pack_id, tuple(pack.cast(size, pack.default_options)), setup=setup)
        return cls(f"{setup_id or pack_id} at {size}", pack, plan)

    @property
    def main_sides(self) -> list[str]:
        """Packs list their colours first."""
        return list(self.pack.colours)[:2]

    def tables(self, games: int, kind: type[T]) -> Iterator[T]:
        """The same deals every time."""
        return (seat_players(self.pack, self.plan, number, kind) for number in range(games))


def outcome_of(table: Table) -> str | None:
    """Plays it to its end."""
    while not table.is_over:
        table.play_phase()
    return table.game.result.outcome if table.game.result else None


def share(count: int, games: int) -> str:
    part, low, high = rate(count, games or 1)
    return f"{part:.0%} ({low:.0%} to {high:.0%})"

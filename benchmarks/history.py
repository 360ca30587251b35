"""A tap, /stats, /profile and /top with 10,000 finished games and with 100,000: python -m benchmarks.history"""

import asyncio
import random
import sqlite3
import time
from collections import defaultdict
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks.report import Figure, main
from benchmarks.rig import PATIENCE, Rig, open_rig
from benchmarks.seeding import Party, gather, open_seeder
from benchmarks.tapping import random_tap

PLAYED, SEATS, GROUPS = 5, 6, 100

# How the copy numbered n differs: it has games and players of its own, in one of the groups.
_GAME, _USER = "printf('%06d', n) || {}", "{} + n * 100000"
_SHIFTS = {"game": _GAME, "user": _USER, "group_id": f"{{}} - n % {GROUPS} * 100000", "position": "NULL"}
_IDS = {"games": _GAME, "people": _USER}


@dataclass
class Club:
    rig: Rig
    veterans: Party
    playing: list[Party]

    async def time_of(self, request: str, dice: random.Random) -> float:
        server, began = self.rig.server, time.perf_counter()
        if request == "A tap":
            tap = random_tap(self.playing, dice)
            await server.until(lambda: tap.answer, within=PATIENCE)
        else:
            group = self.veterans.group
            asked = dice.choice(self.veterans.people).say(group, request)
            await server.until(lambda: group.last_message_id > asked.id, within=PATIENCE)
        took = time.perf_counter() - began
        if request == "/profile":
            # The picture follows the text, and must not pass for the next answer.
            await server.until(lambda: group.last_message_id > asked.id + 1, within=PATIENCE)
        return took


async def run(few: int = 10_000, many: int = 100_000, samples: int = 100) -> list[Figure]:
    times: dict[tuple[str, int], list[float]] = defaultdict(list)
    requests, dice = ("A tap", "/stats", "/profile", "/top", "/top season"), random.Random(0)
    async with AsyncExitStack() as stack:
        clubs = {size: await _seed(await stack.enter_async_context(open_rig()), size) for size in (few, many)}
        for club in clubs.values():
            await stack.enter_async_context(club.rig.tgmafia())
            await club.rig.quiet(1.2)
        # In turn, so that whatever else the machine does weighs on both alike.
        for _ in range(samples):
            for request in requests:
                for size, club in clubs.items():
                    times[request, size].append(await club.time_of(request, dice))
                    await asyncio.sleep(0.005)
        figures = [Figure(f"The database with {many:,} games", clubs[many].rig.database.stat().st_size / 1e6, "MB")]
    for request in requests:
        less, more = (median(times[request, size]) * 1000 for size in clubs)
        figures += (
            Figure(f"{request} with {few:,} games, median", less, "ms"),
            Figure(f"{request} with {many:,} games, median", more, "ms"),
            Figure(f"{request}, the one against the other", more / less, "×", goal=1.2),
        )
    return figures


async def _seed(rig: Rig, games: int) -> Club:
    veterans = gather(rig.server, SEATS)
    async with open_seeder(rig) as seeder:
        for _ in range(PLAYED):
            await seeder.finished_game(veterans)
    _multiply(rig.database, games // PLAYED)
    async with open_seeder(rig) as seeder:
        return Club(rig, veterans, await seeder.live_games(20, calm_for=600))


def _multiply(database: Path, times: int) -> None:
    """Copy all that is stored about the games and their players, until there is `times` as much."""
    with closing(sqlite3.connect(database)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -200000; CREATE TEMP TABLE copies (n)")
        db.executemany("INSERT INTO copies VALUES (?)", zip(range(1, times)))
        for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            columns = [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]
            if table in _IDS or {"game", "user"} & set(columns):
                shifts = _SHIFTS | {"id": _IDS.get(table, "NULL")}
                values = ", ".join(shifts.get(column, "{}").format(column) for column in columns)
                db.execute(f"CREATE TEMP TABLE played AS SELECT * FROM {table}")
                db.execute(f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN played")
                db.execute("DROP TABLE played")
        db.commit()


if __name__ == "__main__":
    main(run())

"""How long `tgmafia referee` takes, start to finish, on a file with a full seating: python -m benchmarks.referee"""

import asyncio
import json
import subprocess
import sys
import time
from statistics import median

from benchmarks.report import Figure, main
from tgmafia.packs import installed_packs


async def run(repeats: int = 9) -> list[Figure]:
    figures = []
    for pack in installed_packs().values():
        roles = pack.cast(pack.table_sizes[-1], pack.default_options)
        file = json.dumps({"pack": pack.id, "seats": {f"Player{seat}": role for seat, role in enumerate(roles, 1)}})
        seconds = median([await asyncio.to_thread(_time, file) for _ in range(repeats)])
        figures.append(Figure(f"{pack.id}, {len(roles)} seats, median", seconds, "s", goal=0.5))
    return figures


def _time(file: str) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-m", "tgmafia", "referee", "-"]
    subprocess.run(command, input=file.encode(), stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


if __name__ == "__main__":
    main(run())

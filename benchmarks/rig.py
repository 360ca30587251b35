"""A local Bot API server, and bots that run against it as processes of their own. It reads Linux's /proc."""

import asyncio
import gc
import os
import re
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from tgmafia.clock import Clock
from tgmafia.sandbox.botapi import NO_LIMITS, BotApiServer, Limits
from tgmafia.sandbox.launch import UNLIMITED

PATIENCE = 180


@dataclass
class Process:
    pid: int
    launched_at: float

    @property
    def cpu_seconds(self) -> float:
        """Of all its threads, in the kernel too."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    @property
    def peak_megabytes(self) -> float:
        return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text())[0]) * 1024 / 1e6


@dataclass
class Rig:
    server: BotApiServer
    folder: Path

    @property
    def database(self) -> Path:
        return self.folder / "bot.db"

    @asynccontextmanager
    async def tgmafia(self, **settings: object) -> AsyncIterator[Process]:
        """`tgmafia run`, with its own limits lifted if the server's are."""
        chosen = {"bot_token": self.server.token, "api_url": self.server.url, "database": self.database}
        chosen |= {"log_level": "warning"} | (UNLIMITED if self.server.world.flood.limits is NO_LIMITS else {})
        variables = {f"TGMAFIA_{name.upper()}": str(value) for name, value in (chosen | settings).items()}
        async with self._running(["-m", "tgmafia", "run"], variables) as process:
            yield process

    @asynccontextmanager
    async def baseline(self, script: Path) -> AsyncIterator[Process]:
        program = Path(__file__).with_name("bare_bot.py")
        async with self._running([str(program), self.server.url, self.server.token, str(script)], {}) as process:
            yield process

    async def quiet(self, seconds: float) -> None:
        """Wait until the bot has made no call for this long."""
        async with asyncio.timeout(PATIENCE):
            while (left := self.server.calls[-1].at + seconds - time.time()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(left)

    @asynccontextmanager
    async def _running(self, arguments: Sequence[str], variables: dict[str, str]) -> AsyncIterator[Process]:
        inherited = {name: value for name, value in os.environ.items() if not name.upper().startswith("TGMAFIA_")}
        calls, seen, launched_at = self.server.calls, len(self.server.calls), time.time()
        child = await asyncio.create_subprocess_exec(
            sys.executable, *arguments, cwd=self.folder, env=inherited | variables
        )
        try:
            await self.server.until(lambda: any(call.method == "getUpdates" for call in calls[seen:]), within=PATIENCE)
            yield Process(child.pid, launched_at)
        finally:
            if child.returncode is None:
                child.kill()
            await child.wait()


@asynccontextmanager
async def open_rig(limits: Limits = NO_LIMITS) -> AsyncIterator[Rig]:
    # The server keeps all that it has seen, and its pauses to collect garbage would be blamed on the bot.
    gc.disable()
    try:
        with TemporaryDirectory(prefix="tgmafia-benchmark-") as folder:
            async with BotApiServer(Clock(), limits=limits) as server:
                yield Rig(server, Path(folder))
    finally:
        gc.enable()

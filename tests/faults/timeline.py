"""Simulated time: an event loop that skips ahead whenever nothing is ready, with no thread and no real clock."""

import asyncio
import functools
import gc
import selectors
import ssl
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from datetime import datetime
from types import SimpleNamespace
from unittest.mock import patch

EPOCH = 1_800_000_000
# Each skip goes a little past its timer, so that no rounding leaves the timer just short of due.
_OVERSHOOT = 1e-5
_cached_certificates = functools.cache(ssl.create_default_context)


class _SkippingSelector(selectors.DefaultSelector):
    elapsed = 0.0

    def select(self, timeout=None):
        events = super().select(0)
        if not events and timeout != 0:
            self.elapsed += (timeout or 1) + _OVERSHOOT
        return events


class _Inline:
    @staticmethod
    def submit(function, *arguments):
        done = Future()
        try:
            done.set_result(function(*arguments))
        except Exception as error:
            done.set_exception(error)
        return done


class Timeline(asyncio.SelectorEventLoop):
    def __init__(self):
        self._skipper = _SkippingSelector()
        self.epoch = EPOCH
        """Lowering it sets the system's clock back."""
        super().__init__(self._skipper)

    def time(self):
        return self._skipper.elapsed

    def unix_time(self):
        return self.epoch + self.time()

    async def create_server(self, *arguments, **options):
        """asyncio leaves the port open if it is cancelled as it starts to listen. A real crash would close it."""
        server = await super().create_server(*arguments, **options, start_serving=False)
        try:
            await server.start_serving()
        except asyncio.CancelledError:
            server.close()
            raise
        return server

    def run_in_executor(self, _, function, *arguments):
        return asyncio.wrap_future(_Inline.submit(function, *arguments), loop=self)


@contextmanager
def simulated_time():
    """Yields an `asyncio.Runner` whose loop is the only source of time."""
    loop = Timeline()

    class SimulatedDatetime(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.fromtimestamp(loop.unix_time(), tz)

    system = SimpleNamespace(time=loop.unix_time, monotonic=loop.time)
    replacements = {
        "tgmafia.clock.time": system,
        "tgmafia.app.time": system,
        "apscheduler.schedulers.base.datetime": SimulatedDatetime,
        "tgmafia.pictures.studio._PAINTER": _Inline,
        "ssl.create_default_context": _cached_certificates,
    }
    with ExitStack() as stack:
        # The collector need not walk aiogram's models again and again.
        gc.freeze()
        stack.callback(gc.unfreeze)
        for target, replacement in replacements.items():
            stack.enter_context(patch(target, replacement))
        yield stack.enter_context(asyncio.Runner(loop_factory=lambda: loop))

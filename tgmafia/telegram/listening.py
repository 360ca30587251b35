"""Opens a port of the bot's own."""

import logging
import re
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.http import HttpProcessingError

from tgmafia.errors import StartupError

log = logging.getLogger(__name__)
# A request that is not even HTTP is its sender's fault, and aiohttp would log it with a traceback.
log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))


@asynccontextmanager
async def listening(app: web.Application, host: str, port: int, subject: str) -> AsyncIterator[int]:
    """Serve `app`, and yield its port. `subject` is the word that its settings begin with."""
    runner = web.AppRunner(app, access_log=None, logger=log, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            names = f"TGMAFIA_{subject.upper()}_HOST and TGMAFIA_{subject.upper()}_PORT"
            raise StartupError(f"cannot listen on {host}:{port} ({_reason(error)}). Check {names}.") from error
        port = runner.addresses[0][1]
        log.info("Listening on %s:%d (%s)", host, port, subject)
        yield port
    finally:
        await runner.cleanup()


def _reason(error: Exception) -> str:
    if isinstance(error, socket.gaierror | UnicodeError) or not getattr(error, "errno", None):
        return "this machine has no such address"
    # The system's own words end the message. On Windows, `os.strerror` knows no socket's errors.
    return re.split(r"[]:] ", str(error))[-1]

"""`tgmafia sandbox`"""

import os
import socket
import sys
import threading
import webbrowser
from argparse import Namespace

from tgmafia.cli.arguments import DEFAULT_SANDBOX_PORT
from tgmafia.cli.lifetime import run_until_stopped
from tgmafia.errors import StartupError
from tgmafia.sandbox.launch import running_sandbox
from tgmafia.settings import Settings, load_settings


def main(arguments: Namespace) -> int:
    settings = load_settings()
    port = arguments.port
    if port is None:
        port = DEFAULT_SANDBOX_PORT if _is_free(DEFAULT_SANDBOX_PORT) else 0
    elif not _is_free(port):
        raise StartupError(f"port {port} is not available. Choose another with --port.")
    return run_until_stopped(_serve(settings, port, opens_browser=not arguments.no_browser), "warning")


async def _serve(settings: Settings, port: int, *, opens_browser: bool) -> None:
    async with running_sandbox(settings, port) as sandbox:
        print(f"The sandbox is open at {sandbox.url}/ (Ctrl+C stops it).")
        if opens_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=(sandbox.url,), daemon=True).start()
        await sandbox.app.run()


def _has_screen() -> bool:
    """Without one, `webbrowser` would take over the terminal with a text browser."""
    return sys.platform != "linux" or any(name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY"))


def _is_free(port: int) -> bool:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True

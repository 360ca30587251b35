"""`tgmafia` with no command."""

import sys
from argparse import Namespace
from contextlib import suppress
from importlib import import_module

from tgmafia.settings import load_settings
from tgmafia.texts import Words


def main(_: Namespace) -> int:
    settings = load_settings()
    if settings.bot_token:
        return _run("run")
    if _wants_a_real_bot(Words(settings.language)):
        return _run("init") or _run("run")
    print("TGMAFIA_BOT_TOKEN is not set, so this opens the sandbox.")
    return _run("sandbox")


def _wants_a_real_bot(words: Words) -> bool:
    with suppress(EOFError):
        while sys.stdin.isatty() and sys.stdout.isatty():
            if (answer := input(f"{words.plain('init-offer')} ").strip(" .")) in ("", "1", "2"):
                return answer == "2"
    return False


def _run(command: str) -> int:
    no_flags = Namespace(command=None, lang=None, port=None, no_browser=False)
    status: int = import_module(f"tgmafia.cli.{command}").main(no_flags)
    return status

"""`tgmafia` with no command."""

from argparse import Namespace
from importlib import import_module

from tgmafia.settings import load_settings


def main(_: Namespace) -> int:
    has_token = load_settings().bot_token is not None
    if not has_token:
        print("TGMAFIA_BOT_TOKEN is not set, so this opens the sandbox.")
    command = import_module("tgmafia.cli.run" if has_token else "tgmafia.cli.sandbox")
    status: int = command.main(Namespace(port=None, no_browser=False))
    return status

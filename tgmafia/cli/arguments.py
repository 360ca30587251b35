"""The commands and their flags."""

import argparse

DEFAULT_SANDBOX_PORT = 8765


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tgmafia",
        description="A Telegram bot that hosts Mafia. With no command: `run` if a token is set, otherwise `sandbox`.",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    commands.add_parser("run", help="run the bot")

    sandbox = commands.add_parser("sandbox", help="play in a browser, with no token")
    sandbox.add_argument("--port", type=_port, help=f"on 127.0.0.1 (default: {DEFAULT_SANDBOX_PORT}, or any free one)")
    sandbox.add_argument("--no-browser", action="store_true", help="only print the address")

    referee = commands.add_parser("referee", help="adjudicate a game that is written down")
    referee.add_argument("file", metavar="FILE", help="a game file in YAML, or - for standard input")
    referee.add_argument("--json", action="store_true", help="print JSON in place of a report")
    referee.add_argument("--lang", choices=("en", "ru"), default="en", help="the report's language (default: en)")
    return parser


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)

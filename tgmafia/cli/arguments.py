"""The commands and their flags."""

import argparse

from tgmafia import __version__, hints

DEFAULT_SANDBOX_PORT = 8765


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=hints.command(),
        description="A Telegram bot that hosts Mafia. With no command: `run` if a token is set, otherwise `sandbox`.",
    )
    parser.add_argument("--version", action="version", version=f"tgmafia {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    init = commands.add_parser("init", help="set a bot up: its token, its description and its operator")
    init.add_argument("--lang", metavar="LANGUAGE", help="ask in this language, and save it as the bot's default")
    commands.add_parser("run", help="run the bot")

    sandbox = commands.add_parser("sandbox", help="play in a browser, with no token")
    sandbox.add_argument("--port", type=_port, help=f"on 127.0.0.1 (default: {DEFAULT_SANDBOX_PORT}, or any free one)")
    sandbox.add_argument("--no-browser", action="store_true", help="only print the address")

    referee = commands.add_parser("referee", help="adjudicate a game that is written down")
    referee.add_argument("file", metavar="FILE", help="a game file in YAML, or - for standard input")
    referee.add_argument("--json", action="store_true", help="print JSON in place of a report")
    referee.add_argument("--lang", metavar="LANGUAGE", default="en", help="the report's language (default: en)")
    referee.add_argument("--html", action="store_true", help="print the chronicle, a self-contained web page")

    simulate = commands.add_parser("simulate", help="let computer players play many games")
    simulate.add_argument("pack", metavar="PACK")
    simulate.add_argument("--players", type=_positive, metavar="N")
    simulate.add_argument(
        "--setup", metavar="ID_OR_FILE", help="a stock setup or a setup file, in a pack that has them"
    )
    simulate.add_argument("--games", type=_positive, required=True, metavar="K")
    simulate.add_argument("--seed", default="0", metavar="S")
    simulate.add_argument("--jobs", type=_positive, metavar="J", help="processes (default: one for each core)")
    simulate.add_argument("--json", action="store_true", help="print JSON in place of a report")
    simulate.add_argument("--chart", metavar="FILE", help="also draw the outcomes, as SVG")
    simulate.add_argument("--lang", metavar="LANGUAGE", default="en", help="the report's language (default: en)")

    packs = commands.add_parser("packs", help="list the rule packs, start a new one, or check one")
    tasks = packs.add_subparsers(dest="task", metavar="TASK")
    tasks.add_parser("new", help="write a small working pack into a new folder").add_argument("name", metavar="NAME")
    tasks.add_parser("check", help="run the checks that every pack must pass").add_argument("name", metavar="NAME")

    texts = commands.add_parser("texts", help="start a translation, or check one")
    tasks = texts.add_subparsers(dest="task", metavar="TASK", required=True)
    new = tasks.add_parser("new", help="write a folder with every text to translate")
    new.add_argument("--fallback", default="en", metavar="LANGUAGE", help="for what is not translated (default: en)")
    check = tasks.add_parser("check", help="list what is missing, faulty, or changed in English")
    check.add_argument("--accept", action="store_true", help="note that it is up to date with today's English")
    for task in (new, check):
        task.add_argument("language", metavar="LANGUAGE", help="its code, such as de or pt-br")

    commands.add_parser("doctor", help="check the token, the settings, the database and the rooms")
    backup = commands.add_parser("backup", help="copy the database, also while the bot runs")
    backup.add_argument("file", nargs="?", metavar="FILE", help="default: a dated file beside the database")
    restore = commands.add_parser("restore", help="check a backup, and put it in the database's place")
    restore.add_argument("file", metavar="FILE")
    commands.add_parser("login", help="sign in the user account that creates faction groups")
    return parser


def _positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)

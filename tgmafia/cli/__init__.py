"""The command line. Each command's module is imported only when it runs, since aiogram takes seconds to load."""

import argparse
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from tgmafia.cli.arguments import build_parser
from tgmafia.errors import StartupError


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # A Windows pipe would otherwise choke on Russian and on emoji.
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    arguments: argparse.Namespace = build_parser().parse_args(argv)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    try:
        status: int = import_module(f"tgmafia.cli.{arguments.command or 'default'}").main(arguments)
    except StartupError as error:
        print(f"tgmafia: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status

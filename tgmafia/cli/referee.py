"""`tgmafia referee FILE`"""

import json
import sys
from argparse import Namespace
from pathlib import Path

from tgmafia.cli.language import chosen_language
from tgmafia.errors import StartupError
from tgmafia.referee import BrokenFile, adjudicate, as_json, as_text, read_game_file
from tgmafia.referee.limits import MAX_BYTES
from tgmafia.texts import Words


def main(arguments: Namespace) -> int:
    arguments.lang = chosen_language(arguments.lang)
    words = Words(arguments.lang)
    try:
        with sys.stdin.buffer if arguments.file == "-" else Path(arguments.file).open("rb") as source:
            file = read_game_file(source.read(MAX_BYTES + 1), arguments.lang)
        match = adjudicate(file)
    except OSError as error:
        raise StartupError(words.plain("file-unreadable", name=arguments.file, problem=error.strerror or "")) from error
    except BrokenFile as error:
        raise StartupError(f"{arguments.file}, {error.describe(words)}") from error
    if file.is_of_other_rules:
        print(words.plain("file-other-version", written=file.version, installed=file.pack.version), file=sys.stderr)
    if arguments.json:
        # Written piece by piece: as one string, a long game would be in memory several times over.
        json.dump(as_json(match, arguments.lang), sys.stdout, ensure_ascii=False)
        print()
        return 0
    if arguments.html:
        # Only the page needs Jinja2, which is slow to load.
        from tgmafia.chronicle import History, as_html

        print(as_html(History.of(match), arguments.lang))
        return 0
    print(as_text(match, arguments.lang))
    if file.deal_confirmed:
        print(words.plain("report-deal-confirmed"))
    return 0

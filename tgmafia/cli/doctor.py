"""`tgmafia doctor`"""

import asyncio
import sqlite3
from argparse import Namespace

from tgmafia.errors import StartupError
from tgmafia.settings import Settings, load_settings
from tgmafia.storage.connecting import check_sqlite


def main(_: Namespace) -> int:
    try:
        settings = load_settings()
    except StartupError as error:
        _report("settings", str(error), is_problem=True)
        return 1
    operators = "" if settings.operators else "; with no TGMAFIA_OPERATORS, nobody can use /status"
    _report("settings", f"valid{operators}", is_problem=False)
    try:
        check_sqlite()
    except StartupError as error:
        _report("sqlite", str(error), is_problem=True)
        return 1
    _report("sqlite", sqlite3.sqlite_version, is_problem=False)
    return 0 if asyncio.run(_is_well(settings)) else 1


async def _is_well(settings: Settings) -> bool:
    # Imported late, so that a bad setting is reported without waiting for aiogram to load.
    from tgmafia.features.operators.doctor import examine

    is_well = True
    async for finding in examine(settings):
        _report(finding.subject, finding.text, is_problem=finding.is_problem)
        is_well &= not finding.is_problem
    return is_well


def _report(subject: str, text: str, *, is_problem: bool) -> None:
    print(f"{'PROBLEM' if is_problem else 'ok':8} {subject:9} {text}")

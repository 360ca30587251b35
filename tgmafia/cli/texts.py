"""`tgmafia texts new LANGUAGE` and `tgmafia texts check LANGUAGE`"""

import textwrap
from argparse import Namespace
from pathlib import Path

from tgmafia import hints
from tgmafia.errors import StartupError
from tgmafia.packs import installed_packs
from tgmafia.settings import LANGUAGES_FOLDER, load_settings
from tgmafia.texts import LANGUAGES, Words, translating, use_languages
from tgmafia.texts.catalogue import complete_languages
from tgmafia.texts.languages import CODE, as_code, folder_of
from tgmafia.texts.sources import Source


def main(arguments: Namespace) -> int:
    root = load_settings(ignoring=["TGMAFIA_LANGUAGE"]).languages_folder or LANGUAGES_FOLDER
    use_languages(root)
    language, sources = as_code(arguments.language), [Source(), *map(Source.of, installed_packs().values())]
    try:
        if arguments.task == "new":
            return _new(root / language, language, as_code(arguments.fallback), sources)
        return _check(language, sources, accepts=arguments.accept)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise StartupError(f"Cannot write {error.filename}: {error.strerror}.") from error


def _new(folder: Path, language: str, fallback: str, sources: list[Source]) -> int:
    check = hints.command(f"texts check {language}")
    if not CODE.fullmatch(language):
        raise StartupError(f"{language!r} is no language code. Give one as Telegram does, such as de or pt-br.")
    if language in LANGUAGES:
        raise StartupError(f"{language} is already in {folder_of(language)}. `{check}` shows what it lacks.")
    if fallback not in LANGUAGES:
        raise StartupError(f"There is no language {fallback} to fall back to. These are: {', '.join(LANGUAGES)}.")
    translating.start(folder, language, fallback, sources)
    print(f"Wrote {folder.resolve()}. Each text is there in English, behind a #.")
    print(f"Take the # and its space away, translate the text, and check your work:\n\n    {check}")
    return 0


def _check(language: str, sources: list[Source], *, accepts: bool) -> int:
    if language not in LANGUAGES:
        new = hints.command(f"texts new {language}")
        raise StartupError(f"There is no language {language}. These are: {', '.join(LANGUAGES)}. `{new}` starts it.")
    if accepts:
        translating.record_english(Path(str(folder_of(language))), sources)
    report = translating.report_on(language, sources)
    for file, keys in report.missing.items():
        is_untouched = len(keys) == report.totals[file]
        print(f"missing  {file}: {'all ' if is_untouched else f'{len(keys)} of '}{report.totals[file]}")
        print(
            textwrap.fill(
                " ".join(keys), 120, initial_indent=" " * 9, subsequent_indent=" " * 9, break_on_hyphens=False
            )
        )
    for place, key, english in report.changed:
        print(f"changed  {place}: {key}: the English is now: {english}")
    for fault in report.faults:
        print(f"FAULT    {fault}")
    total, missing = report.totals.total(), sum(map(len, report.missing.values()))
    name = Words(language).plain("language-name")
    faulty, changed = len(report.faults), len(report.changed)
    print(f"{name}: {total - missing} of {total} texts, {faulty} faulty, {changed} changed in English.")
    if report.changed:
        print("Bring the changed ones up to date, and then run this with --accept.")
    elif not report.has_record and language not in complete_languages():
        print("To be told when the English changes, run this once with --accept.")
    return 1 if report.faults else 0

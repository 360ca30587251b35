"""A translator's tools: a new language's folder, and a report on how far it has come."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources.abc import Traversable
from pathlib import Path
from zlib import crc32

import msgspec
from babel import Locale
from fluent.syntax.serializer import serialize_pattern

from tgmafia.texts import translation
from tgmafia.texts.catalogue import Words, declared, is_known_locale
from tgmafia.texts.hearing.grammar import GRAMMAR_FILE, FaultyGrammar, read_grammar
from tgmafia.texts.languages import ENGLISH, LANGUAGES, added_folder, folder_of
from tgmafia.texts.sources import Source
from tgmafia.texts.translation import Fault
from tgmafia.typed_text import decode_file

RECORD = "english.json"
"""In a language's folder: a checksum of each English text, as it was when it was translated."""

_LANGUAGE_FILE = "language.ftl"


@dataclass
class Report:
    faults: list[Fault] = field(default_factory=list)
    missing: dict[str, list[str]] = field(default_factory=dict)
    """Keys, by the file that they belong in."""
    changed: list[Fault] = field(default_factory=list)
    """Texts whose English has changed since."""
    totals: Counter[str] = field(default_factory=Counter)
    """How many texts each file has in English."""
    has_record: bool = False


def start(folder: Path, language: str, fallback: str, sources: Sequence[Source]) -> None:
    """Every text is there in English, as a comment, so the language works from the first one that is translated."""
    (folder / "packs").mkdir(parents=True)
    for source in sources:
        for file in source.shipped(ENGLISH):
            lines = map(_commented, file.read_text(encoding="utf-8").splitlines())
            (folder / _file_name(source, file.name)).write_text("\n".join(lines) + "\n", encoding="utf-8")
    locale = language.replace("-", "_")
    name = (Locale.parse(locale).get_display_name() if is_known_locale(locale) else None) or language
    declarations = f"language-name = {name[0].upper()}{name[1:]}\nlanguage-fallback = {fallback}\n"
    (folder / _LANGUAGE_FILE).write_text(declarations, encoding="utf-8")
    record_english(folder, sources)


def record_english(folder: Path, sources: Sequence[Source]) -> None:
    checksums = {source.pack: _checksums(source) for source in sources}
    (folder / RECORD).write_text(json.dumps(checksums, indent=0, sort_keys=True) + "\n", encoding="utf-8")


def report_on(language: str, sources: Sequence[Source]) -> Report:
    report, locale, folder = Report(), Words(language).locale, folder_of(language)
    if folder is None:
        raise LookupError(f"there is no language {language}")
    recorded = _read_record(folder.joinpath(RECORD), report)
    for source in sources:
        shipped = translation.proofread(source.shipped(language), source, locale, {})
        added = translation.proofread(source.added(language), source, locale, shipped.texts)
        report.faults += shipped.faults + added.faults
        texts, then, now = shipped.texts | added.texts, recorded.get(source.pack, {}), _checksums(source)
        for key, english in translation.original(source).texts.items():
            if key in texts and then.get(key, now[key]) != now[key]:
                report.changed.append(
                    Fault(texts[key].place, key, " ".join(serialize_pattern(english.pattern).split()))
                )
            if translation.is_for_translators(key):
                file = _file_name(source, Path(english.place.rpartition(":")[0]).name)
                report.totals[file] += 1
                if key not in texts:
                    report.missing.setdefault(file, []).append(key)
    report.faults += _folder_faults(language, folder, sources, report)
    return report


def _commented(line: str) -> str:
    return f"## {line.lstrip('# ')}" if line.startswith("#") else f"# {line}" if line else ""


def _file_name(source: Source, name: str) -> str:
    return f"packs/{source.pack}.ftl" if source.pack else name


@cache
def _checksums(source: Source) -> dict[str, str]:
    texts = translation.original(source).texts.items()
    return {key: f"{crc32(serialize_pattern(text.pattern).encode()):08x}" for key, text in texts}


def _read_record(file: Traversable, report: Report) -> dict[str, dict[str, str]]:
    report.has_record = file.is_file()
    try:
        return (
            msgspec.json.decode(decode_file(file.read_bytes()), type=dict[str, dict[str, str]])
            if file.is_file()
            else {}
        )
    except (msgspec.DecodeError, UnicodeDecodeError):
        report.faults.append(Fault(str(file), "", "it is damaged, and --accept writes it anew"))
        return {}


def _folder_faults(language: str, folder: Traversable, sources: Sequence[Source], report: Report) -> Iterator[Fault]:
    place = str(folder.joinpath(_LANGUAGE_FILE))
    if "language-name" in report.missing.get(_LANGUAGE_FILE, ()):
        yield Fault(place, "language-name", "a language must name itself")
    if (fallback := declared(language, "language-fallback")) and fallback.lower() not in LANGUAGES:
        yield Fault(place, "language-fallback", f"there is no language {fallback}; choose from {', '.join(LANGUAGES)}")
    try:
        read_grammar(language)
    except FaultyGrammar as error:
        yield Fault(str(folder.joinpath(GRAMMAR_FILE)), "", str(error))
    if added_folder(language):
        read = {str(file) for source in sources for file in source.added(language)}
        for file in sorted(Path(str(folder)).rglob("[!.]*.[fF][tT][lL]*")):
            if str(file) not in read and file.suffix.lower() in (".ftl", ".txt"):
                yield Fault(
                    str(file), "", "it is not read: a file is NAME.ftl, or packs/PACK.ftl for an installed pack"
                )

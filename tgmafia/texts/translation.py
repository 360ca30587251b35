"""Reads the files of a translation, and finds what is wrong in them."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache
from importlib.resources.abc import Traversable
from typing import NamedTuple

from fluent.syntax import ast, parse
from fluent.syntax.serializer import serialize_pattern

from tgmafia.texts.languages import ENGLISH
from tgmafia.texts.proofreading import Parts, faults_in, markup_faults
from tgmafia.texts.sources import VARIANT, Source, first_wording
from tgmafia.typed_text import decode_file, line_of

Entry = ast.Message | ast.Term

_DECLARATIONS = ("language-fallback", "language-complete", "language-note")
_INDENTED_KEY = re.compile(r"^ +([\w-]+) =", re.MULTILINE)


class Text(NamedTuple):
    pattern: ast.Pattern
    place: str
    """Its file and line."""


class Fault(NamedTuple):
    place: str
    key: str
    problem: str

    def __str__(self) -> str:
        return ": ".join(filter(None, self))


@dataclass
class Translation:
    entries: dict[str, Entry] = field(default_factory=dict)
    texts: dict[str, Text] = field(default_factory=dict)
    """By key. A term's begins with `-`."""
    faults: list[Fault] = field(default_factory=list)

    def sound_entries(self, over: "Translation") -> Iterator[Entry]:
        """Each keeps the parts of the entry under it that it does not reword."""
        faulty = {_entry_of(fault.key) for fault in self.faults}
        for name, entry in self.entries.items():
            if name not in faulty:
                old = over.entries.get(name, entry)
                kept = [each for each in old.attributes if first_wording(f"{name}.{each.id.name}") not in self.texts]
                whole = copy(entry)
                whole.value, whole.attributes = entry.value or old.value, [*kept, *entry.attributes]
                yield whole


@cache
def original(source: Source) -> Translation:
    return read(source.shipped(ENGLISH))


def read(files: Iterable[Traversable]) -> Translation:
    translation = Translation()
    for file in files:
        try:
            _read_into(translation, str(file), decode_file(file.read_bytes()))
        except UnicodeDecodeError as error:
            translation.faults.append(Fault(f"{file}:{line_of(error)}", "", "save the file as UTF-8"))
        except OSError as error:
            translation.faults.append(Fault(str(file), "", error.strerror or "it cannot be read"))
    return translation


def proofread(files: Iterable[Traversable], source: Source, locale: str, beside: Mapping[str, Text]) -> Translation:
    """`beside` are the texts that the language has from other files, which these may refer to."""
    translation = read(files)
    for key, text in translation.texts.items():
        problems = _problems(key, text.pattern, _wordings(source), locale, source.figures)
        translation.faults += (Fault(text.place, key, problem) for problem in problems)
        if _follows_a_gap(key, translation.texts):
            translation.faults.append(Fault(text.place, key, "it is never used, since a wording before it is missing"))
    while broken := list(_broken_references(translation, beside)):
        translation.faults += broken
    return translation


def is_for_translators(key: str) -> bool:
    """Whether a full translation has it."""
    return not (key.startswith("-") or key in _DECLARATIONS or VARIANT.fullmatch(key))


@cache
def _wordings(source: Source) -> dict[str, list[ast.Pattern]]:
    """In English, by the key of the first. A pack may word any of the bot's texts in its own way."""
    wordings = defaultdict[str, list[ast.Pattern]](list)
    for key, text in original(source).texts.items():
        wordings[first_wording(key)].append(text.pattern)
    return (_wordings(Source()) if source.pack else {}) | wordings


def _read_into(translation: Translation, name: str, content: str) -> None:
    line, counted = 1, 0

    def place(node: ast.SyntaxNode) -> str:
        nonlocal line, counted
        start = node.span.start if node.span else counted
        line, counted = line + content.count("\n", counted, start), start
        return f"{name}:{line}"

    for entry in parse(content).body:
        if isinstance(entry, ast.Junk):
            translation.faults.append(Fault(place(entry), "", _why_not_fluent(entry)))
        elif isinstance(entry, Entry):
            key, begins = ("-" if isinstance(entry, ast.Term) else "") + entry.id.name, place(entry.id)
            if key in translation.entries:
                translation.faults.append(Fault(begins, "", f"{key} is there twice"))
            translation.entries[key] = entry
            translation.texts |= {key: Text(entry.value, begins)} if entry.value else {}
            translation.texts |= {f"{key}.{each.id.name}": Text(each.value, place(each)) for each in entry.attributes}


def _why_not_fluent(junk: ast.Junk) -> str:
    start = (junk.content or "")[:1]
    if start == "\t":
        return "indent this line with spaces, not with a tab"
    if start == " ":
        return "this indented line belongs to no text. Take the # off the lines above it, or delete them"
    return f"this is not Fluent. {junk.annotations[0].message if junk.annotations else ''}"


def _problems(
    key: str, pattern: ast.Pattern, wordings: dict[str, list[ast.Pattern]], locale: str, figures: Collection[str]
) -> Iterator[str]:
    if unknown := Parts(pattern).functions - {"NUMBER"}:
        yield f"there is no function {min(unknown)}"
    # To Fluent, an indented line goes on with the text above it.
    for swallowed in _INDENTED_KEY.findall(serialize_pattern(pattern)):
        if swallowed in wordings:
            yield f"it runs on into {swallowed}; take away the space before that key"
    if key.startswith("-") or key in _DECLARATIONS:
        yield from markup_faults(pattern)
    elif english := wordings.get(first_wording(key)):
        yield from faults_in(pattern, english, locale, figures)
    else:
        yield "the English has no such text" + "".join(
            f"; is it {each}?" for each in get_close_matches(key, wordings, 1)
        )


def _follows_a_gap(key: str, keys: Collection[str]) -> bool:
    variant = VARIANT.fullmatch(key)
    number = int(variant[2]) if variant else 0
    return bool(variant and (first_wording(key) if number == 2 else f"{variant[1]}{number - 1}") not in keys)


def _broken_references(translation: Translation, beside: Mapping[str, Text]) -> Iterator[Fault]:
    faulty = {_entry_of(fault.key) for fault in translation.faults}
    sound = {key: text for key, text in translation.texts.items() if _entry_of(key) not in faulty}
    known = {**beside, **sound}
    for key, text in sound.items():
        references = Parts(text.pattern).references
        for name in sorted(references - known.keys()):
            yield Fault(text.place, key, f"it refers to {name}, which is missing or faulty")
        if key in _reached(references, known):
            yield Fault(text.place, key, "it refers to itself, directly or through another text")


def _reached(keys: Iterable[str], texts: Mapping[str, Text]) -> set[str]:
    reached, waiting = set[str](), list(keys)
    while waiting:
        if (key := waiting.pop()) in texts and key not in reached:
            reached.add(key)
            waiting += Parts(texts[key].pattern).references
    return reached


def _entry_of(key: str) -> str:
    return key.partition(".")[0]

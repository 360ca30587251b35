"""The bot's texts by their keys, so that no test depends on a wording.

text("denied-too-few", missing=2).is_in(reply)
answer.text == text("toast-saved")
await club.tap(ann, text("action-contract", of="cattani"), text("button-confirm"))
"""

import re
import unicodedata
from functools import cache
from importlib.resources import files
from itertools import product

from babel import Locale
from babel.numbers import format_decimal
from fluent.syntax import ast, parse

from tgmafia.packs import require_pack
from tgmafia.texts import escape, plain
from tgmafia.texts.catalogue import complete_languages

_ANYTHING = "\0"


def text(key, /, *, of="classic", language=None, **variables):
    """The text `message` or `message.attribute`, as it reads in a game of the pack `of`.

    It stands for each of its wordings, in every complete language unless one is given. A variable is a number, a
    string or another text; one that is left out stands for anything within a line.
    """
    wordings, used = set(), set()
    for each in [language] if language else complete_languages():
        expansion = _Expansion(_entries(of, each), each, variables)
        wordings.update(plain(wording).strip() for wording in expansion.of_key(key))
        used |= expansion.used
    if unused := variables.keys() - used:
        raise LookupError(f"{key} has no variable {', '.join(sorted(unused))}")
    if any(map(_fits_too_much, wordings)):
        raise ValueError(f"{key} has no words of its own, so it needs its variables")
    return Text(wordings)


class Text:
    """Equal to each string that is one of its wordings. `+` joins texts and strings; `|` is either text."""

    def __init__(self, wordings):
        self.wordings = sorted(wordings)
        either = "|".join(map(_as_pattern, self.wordings))
        self.pattern = re.compile(f"(?:{either})")

    def is_in(self, shown):
        """`shown` is a string, a message, a button or the answer to a tap."""
        return self.count_in(shown) > 0

    def count_in(self, shown):
        return len(self.pattern.findall(shown if isinstance(shown, str) else shown.text))

    def __eq__(self, other):
        return isinstance(other, str) and bool(self.pattern.fullmatch(other))

    def __add__(self, other):
        return Text(_joined([self.wordings, other.wordings if isinstance(other, Text) else [other]]))

    def __or__(self, other):
        return Text({*self.wordings, *other.wordings})

    def __radd__(self, other):
        return Text([other]) + self

    def __repr__(self):
        return " or ".join(repr(wording.replace(_ANYTHING, "…")) for wording in self.wordings)


class _Expansion:
    """Lists all that a message can come to in one language."""

    def __init__(self, entries, language, variables):
        self._entries, self._language, self._variables = entries, language, variables
        self.used = set()

    def of_key(self, key):
        name, _, attribute = key.partition(".")
        entry = self._entries.get(name)
        patterns = {"": entry.value} | {each.id.name: each.value for each in entry.attributes} if entry else {}
        if not patterns.get(attribute):
            raise LookupError(f"there is no text {key}")
        if attribute:
            alike = (part for part in patterns if re.fullmatch(rf"{attribute}\d*", part))
            return [each for part in alike for each in self._of(patterns[part])]
        wordings = [each for part in patterns if re.fullmatch(r"(v\d+)?", part) for each in self._of(patterns[part])]
        icons = self._of(patterns["icon"]) if "icon" in patterns else []
        return wordings + _joined([icons, ["\u00a0"], wordings])

    def _of(self, node):
        match node:
            case ast.Pattern():
                return _joined(map(self._of, node.elements))
            case ast.TextElement():
                return [node.value]
            case ast.Placeable():
                return self._of(node.expression)
            case ast.Literal():
                return [node.parse()["value"] if isinstance(node, ast.StringLiteral) else node.value]
            case ast.VariableReference():
                return self._of_value(self._value(node))
            case ast.SelectExpression():
                return [wording for branch in self._branches(node) for wording in self._of(branch.value)]
            case ast.MessageReference() | ast.TermReference():
                return self.of_key(_name(node) + (f".{node.attribute.name}" if node.attribute else ""))
        return [_ANYTHING]

    def _value(self, node):
        if not isinstance(node, ast.VariableReference):
            return None
        self.used.add(node.id.name)
        return self._variables.get(node.id.name)

    def _of_value(self, value):
        match value:
            case None:
                return [_ANYTHING]
            case Text():
                return list(map(escape, value.wordings))
            case str():
                return [escape(value)]
        return [format_decimal(value, locale=self._language)]

    def _branches(self, select):
        """A given value picks its branch, or else `missing=2` would accept "One more player"."""
        value = self._value(select.selector)
        if value is None:
            return select.variants
        keys = (value,) if isinstance(value, str) else (str(value), Locale(self._language).plural_form(value))
        fitting = [each for each in select.variants if (getattr(each.key, "name", None) or each.key.value) in keys]
        return fitting[:1] or [each for each in select.variants if each.default]


@cache
def _entries(pack_name, language):
    """As the bot looks a text up: in the pack's file before its own, and in English where a language lacks it."""
    package, path = require_pack(pack_name).texts
    own = [file for file in files("locales").joinpath(language).iterdir() if file.name.endswith(".ftl")]
    entries = {} if language == "en" else dict(_entries(pack_name, "en"))
    for file in (*own, files(package).joinpath(path.format(language=language))):
        entries |= _read(file) if file.is_file() else {}
    return entries


@cache
def _read(file):
    resource = parse(file.read_text(encoding="utf-8"), with_spans=False)
    return {_name(entry): entry for entry in resource.body if isinstance(entry, ast.Message | ast.Term)}


def _name(node):
    return f"-{node.id.name}" if isinstance(node, ast.Term | ast.TermReference) else node.id.name


def _joined(parts):
    return ["".join(choice) for choice in product(*parts)]


def _fits_too_much(wording):
    """Gaps with only spaces and punctuation between them are found in almost any message."""
    return _ANYTHING in wording and all(unicodedata.category(character)[0] in "CPZ" for character in wording)


def _as_pattern(wording):
    """A number at either end is whole: "Night 1" is not in "Night 12"."""
    before = r"(?<!\d)" if wording[:1].isdigit() else ""
    after = r"(?!\d)" if wording[-1:].isdigit() else ""
    return before + ".*?".join(map(re.escape, wording.split(_ANYTHING))) + after

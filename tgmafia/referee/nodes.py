"""YAML as a tree of text that remembers its lines."""

import json
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import lru_cache

import yaml

from tgmafia.referee.errors import BrokenFile, check_limit
from tgmafia.referee.limits import MAX_CHARACTERS, MAX_DEPTH, MAX_VALUE_LENGTH, MAX_VALUES
from tgmafia.typed_text import decode_file, fold, line_of

_NOTHING = ("", "~", "null")
# Two spellings that libyaml lacks: an emoji as JSON writes it, in two escapes, and `{orders:}` with no space.
_ESCAPED_PAIR = re.compile(r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
_KEY_WITH_NO_VALUE = re.compile(r"[{,]\s*\w+:(?=[,}])")
_PASTING_SLIPS = (
    (re.compile("```"), "file-fence"),
    (re.compile(" *\t"), "file-tab"),
    (re.compile("[ -]*\xa0|[^:]*:\xa0"), "file-hard-space"),
)
_INSIDE_BRACKETS_OR_QUOTES = (
    "while parsing a flow sequence",
    "while parsing a flow mapping",
    "while scanning a quoted scalar",
)

# The same names are compared with every word of every order.
_fold_known = lru_cache(maxsize=1024)(fold)


@dataclass(slots=True)
class Node:
    line: int
    shape: type
    """`str`, `list` or `dict`. A mapping's children are its keys and values in turn."""
    scalar: str = ""
    children: list["Node"] = field(default_factory=list)
    size: int = 1
    """How many values it stands for, with aliases written out."""
    characters: int = 0
    """And how many characters they hold."""

    def text(self) -> str:
        if self.shape is not str:
            raise BrokenFile(self.line, "file-expected-text")
        check_limit(self.line, len(self.scalar), MAX_VALUE_LENGTH, "file-long-value")
        return self.scalar.strip()

    def items(self) -> list["Node"]:
        if self.shape is not list and not self._is_empty():
            raise BrokenFile(self.line, "file-expected-list")
        return self.children

    def pairs(self) -> list[tuple["Node", "Node"]]:
        if self.shape is not dict and not self._is_empty():
            raise BrokenFile(self.line, "file-expected-mapping")
        return list(zip(self.children[::2], self.children[1::2], strict=True))

    def fields(self, *, required: Collection[str] = (), optional: Collection[str] = ()) -> dict[str, "Node"]:
        """A mapping with fixed keys."""
        found: dict[str, Node] = {}
        for key, value in self.pairs():
            name = key.one_of([*required, *optional], "file-unknown-key")
            if name in found:
                raise BrokenFile(key.line, "file-repeated", name=name)
            found[name] = value
        for name in required:
            if name not in found:
                raise BrokenFile(self.line, "file-missing-key", name=name)
        return found

    def one_of(self, known: Collection[str], complaint: str) -> str:
        """The known name that this spells. Letter case and Unicode form matter only where two names differ by them."""
        written = self.text()
        if written in known:
            return written
        folded = fold(written)
        alike = [name for name in known if _fold_known(name) == folded]
        if len(alike) == 1:
            return alike[0]
        if alike:
            raise BrokenFile(self.line, "file-ambiguous", name=written, names=", ".join(alike))
        raise BrokenFile(self.line, complaint, name=written[:100], known=known)

    def _is_empty(self) -> bool:
        return self.shape is str and self.scalar in _NOTHING


def read_yaml(data: bytes, most_bytes: int) -> Node:
    check_limit(1, len(data), most_bytes, "file-too-large")
    try:
        return parse_yaml(decode_file(data))
    except UnicodeDecodeError as error:
        raise BrokenFile(line_of(error), "file-encoding") from error


def parse_yaml(source: str) -> Node:
    source = _ESCAPED_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), _KEY_WITH_NO_VALUE.sub(r"\g<0> ", source))
    try:
        return _build_tree(yaml.parse(source, yaml.CBaseLoader))
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(source, error) from error
    except yaml.reader.ReaderError as error:
        raise BrokenFile(source.encode().count(b"\n", 0, error.position) + 1, "file-bad-character") from error


def _syntax_fault(source: str, error: yaml.MarkedYAMLError) -> BrokenFile:
    """A parser often stumbles only after the slip, so the cause is looked for in earlier lines too."""
    mark = error.problem_mark or error.context_mark
    line = mark.line + 1 if mark else 1
    for number, text in list(enumerate(source.split("\n"), 1))[max(line - 2, 0) : line]:
        for slip, complaint in _PASTING_SLIPS:
            if slip.match(text):
                return BrokenFile(number, complaint)
    opened = error.context_mark.line + 1 if error.context_mark else line
    if opened < line and error.context in _INSIDE_BRACKETS_OR_QUOTES:
        return BrokenFile(line, "file-unclosed", problem=error.problem or "", opened=str(opened))
    return BrokenFile(line, "file-bad-yaml", problem=error.problem or "")


def _build_tree(events: Iterable[yaml.Event]) -> Node:
    """Built from events, since PyYAML's own composer recurses without a limit."""
    documents = Node(1, list)
    open_nodes: list[tuple[Node, str | None]] = [(documents, None)]
    anchors: dict[str | None, Node] = {}
    values = characters = 0
    for event in events:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((Node(line, dict if isinstance(event, yaml.MappingStartEvent) else list), event.anchor))
            check_limit(line, len(open_nodes) - 1, MAX_DEPTH, "file-too-deep")
            values += 1
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            node, anchor = open_nodes.pop()
        elif isinstance(event, yaml.ScalarEvent):
            node, anchor = Node(line, str, event.value, characters=len(event.value)), event.anchor
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise BrokenFile(line, "file-unknown-alias", name=event.anchor or "")
            node, anchor = anchors[event.anchor], event.anchor
        else:
            continue
        if not isinstance(event, yaml.CollectionEndEvent):
            values, characters = values + node.size, characters + node.characters
        check_limit(line, values, MAX_VALUES, "file-too-many-values")
        check_limit(line, characters, MAX_CHARACTERS, "file-too-many-characters")
        anchors[anchor] = node
        open_nodes[-1][0].children.append(node)
        open_nodes[-1][0].size += node.size
        open_nodes[-1][0].characters += node.characters
    return _only_document(documents.children)


def _only_document(documents: list[Node]) -> Node:
    written = [document for document in documents if document.shape is not str or document.scalar]
    if len(written) > 1:
        raise BrokenFile(written[1].line, "file-several-games")
    if not written:
        raise BrokenFile(1, "file-empty")
    return written[0]

"""Compares one translated text with its English: variables, markup, choices and plural forms."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache

from babel import Locale
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

_TAGS = ("b", "i", "u", "s", "code", "pre", "blockquote", "tg-spoiler")
_TAG = re.compile(r"<(/?)([\w-]+)( expandable)?>|<[^<>\n]{0,20}>?")
_PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
# A list as long as this is a stock of names, which a full table uses up.
_LONG_LIST = 20


class Parts(Visitor):
    """What some patterns are made of."""

    def __init__(self, *patterns: ast.Pattern) -> None:
        self.shown: set[str] = set()
        self.references: set[str] = set()
        self.functions: set[str] = set()
        self.selects: list[tuple[str, list[ast.Variant]]] = []
        """Each with the variable that chooses, if it is one."""
        self.visit(list(patterns))

    @property
    def variables(self) -> set[str]:
        return self.shown | {variable for variable, _ in self.selects if variable}

    def visit_VariableReference(self, node: ast.VariableReference) -> None:  # noqa: N802
        self.shown.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:  # noqa: N802
        self.references.add(node.id.name + (f".{node.attribute.name}" if node.attribute else ""))

    def visit_TermReference(self, node: ast.TermReference) -> None:  # noqa: N802
        self.references.add(f"-{node.id.name}")
        self.visit(node.arguments)

    def visit_FunctionReference(self, node: ast.FunctionReference) -> None:  # noqa: N802
        self.functions.add(node.id.name)
        self.visit(node.arguments)

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:  # noqa: N802
        variable = node.selector.id.name if isinstance(node.selector, ast.VariableReference) else ""
        self.selects.append((variable, node.variants))
        self.visit(node.variants if variable else [node.selector, node.variants])


def faults_in(
    pattern: ast.Pattern, english: Sequence[ast.Pattern], locale: str, figures: Collection[str] = ()
) -> Iterator[str]:
    """`english` is each wording of the text. `figures` are variables that any text of its pack may use."""
    parts, original = Parts(pattern), Parts(*english)
    # The narrator gives a word's id and a list's length beside each.
    offered = {name + end for name in original.variables for end in ("", "_id", "_count")} | set(figures)
    if unknown := parts.variables - offered:
        known = _listed(original.variables, "$") or "none"
        yield f"there is no variable {_listed(unknown, '$')}; the English has {known}"
    if lost := set.intersection(*(Parts(each).shown for each in english)) - parts.variables:
        yield f"it leaves out {_listed(lost, '$')}"
    yield from _choice_faults(parts, original, locale)
    if not any(any(markup_faults(each)) for each in english):
        yield from markup_faults(pattern)
    if (wanted := _items(english[0])) >= _LONG_LIST and _items(pattern) < wanted:
        yield f"it needs {wanted} names with commas between them, and has {_items(pattern)}"


def markup_faults(pattern: ast.Pattern) -> Iterator[str]:
    """Telegram refuses a whole message for one bad tag."""
    most_choices = max((len(variants) for _, variants in Parts(pattern).selects), default=1)
    faults = (_markup_fault(_reading(pattern, choice)) for choice in range(most_choices))
    yield from dict.fromkeys(filter(None, faults))


def _markup_fault(text: str) -> str | None:
    opened: list[str] = []
    for tag in _TAG.finditer(text):
        if tag[2] not in _TAGS or (tag[3] and tag[0] != "<blockquote expandable>"):
            return f"{tag[0]} is no tag that a text may have; a plain < is written &lt;"
        if not tag[1]:
            opened.append(tag[2])
        elif not opened or opened.pop() != tag[2]:
            return f"{tag[0]} closes no <{tag[2]}>"
    return f"<{opened[-1]}> is never closed" if opened else None


def _reading(node: ast.SyntaxNode, choice: int) -> str:
    match node:
        case ast.Pattern():
            return "".join(_reading(each, choice) for each in node.elements)
        case ast.TextElement():
            return node.value
        case ast.StringLiteral():
            return node.parse()["value"]
        case ast.Placeable():
            return _reading(node.expression, choice)
        case ast.SelectExpression():
            return _reading(node.variants[choice % len(node.variants)].value, choice)
    return "…"


def _items(pattern: ast.Pattern) -> int:
    items = _reading(pattern, 0).split(",")
    return len({item.strip() for item in items} - {""}) if all(len(item.split()) <= 2 for item in items) else 0


def _choice_faults(parts: Parts, original: Parts, locale: str) -> Iterator[str]:
    for variable, variants in parts.selects:
        keys = _keys(variants)
        english = {key for name, choices in original.selects if name == variable for key in _keys(choices)}
        if named := english - set(_PLURAL_FORMS):
            if unknown := keys - english - {"other"}:
                yield f"${variable} is never {_listed(unknown)}; keep the English choices: {_listed(named)}"
        elif english or keys & set(_PLURAL_FORMS[:-1]):
            yield from _plural_faults(variable, variants, locale, is_shown=variable in parts.shown)


def _plural_faults(variable: str, variants: list[ast.Variant], locale: str, *, is_shown: bool) -> Iterator[str]:
    """Where the number is not shown, "one" and "more" may be all that the words need."""
    keys, needed = _keys(variants), _plural_forms(locale)
    if unknown := keys - {*Locale.parse(locale).plural_form.tags, "other"}:
        yield f"the language has no plural form {_listed(unknown)}; its forms are {_listed(needed)}"
    # A default that is no form of whole numbers, as "other" in Russian, can stand for one that is left out.
    spare = any(each.default and _keys([each]).isdisjoint(needed) for each in variants)
    if is_shown and keys != {"other"} and len(lacking := needed - keys) > spare:
        yield f"${variable} lacks the plural forms {_listed(lacking)}"


@cache
def _plural_forms(locale: str) -> frozenset[str]:
    return frozenset(map(Locale.parse(locale).plural_form, range(200)))


def _keys(variants: Iterable[ast.Variant]) -> set[str]:
    return {each.key.name for each in variants if isinstance(each.key, ast.Identifier)}


def _listed(names: Iterable[str], mark: str = "") -> str:
    return ", ".join(mark + name for name in sorted(names))

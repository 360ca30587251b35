"""Telegram's HTML parse mode, which forgives nothing that a browser would."""

import re
from dataclasses import replace
from typing import NamedTuple

from tgmafia.sandbox.botapi.entities import Entity, utf16_length
from tgmafia.sandbox.botapi.errors import ApiError, bad_request

_PLAIN_TAGS = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "tg-spoiler": "spoiler",
    "span": "spoiler",
    "pre": "pre",
}
_TAGS = {*_PLAIN_TAGS, "a", "blockquote", "code", "tg-emoji", "tg-time"}
_NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

_CHARACTER = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#([0-9]{1,7})|#x([0-9A-Fa-f]{1,6}));?")
_TAG_NAME = re.compile(r"</?([^\s>]*)")
_ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]*)))?""")
_TAG_END = re.compile(r"\s*>")
_USER_LINK = re.compile(r"tg://user\?id=([0-9]{1,18})")
_LINK = re.compile(r"(?:tg://\S+|(?:https?://)?[^\s/:<>#]+\.[^\s/<>#]+(?:[/#]\S*)?)")
_TIME_FORMAT = re.compile(r"r|[wdDtT]*")


class _OpenTag(NamedTuple):
    name: str
    attributes: dict[str, str]
    offset: int
    slot: int


def parse_html(source: str) -> tuple[str, list[Entity]]:
    return _Parser(source).parse()


class _Parser:
    def __init__(self, source: str) -> None:
        self._source = source
        self._position = 0
        self._pieces: list[str] = []
        self._length = 0
        self._open: list[_OpenTag] = []
        self._entities: list[Entity] = []

    def parse(self) -> tuple[str, list[Entity]]:
        while self._position < len(self._source):
            if self._source.startswith("</", self._position):
                self._end_tag()
            elif self._source.startswith("<", self._position):
                self._start_tag()
            else:
                self._text()
        if self._open:
            raise _unparsable(f'Can\'t find end tag corresponding to start tag "{self._open[-1].name}"')
        return "".join(self._pieces), self._entities

    def _text(self) -> None:
        end = self._source.find("<", self._position)
        end = len(self._source) if end < 0 else end
        piece = _unescape(self._source[self._position : end])
        self._pieces.append(piece)
        self._length += utf16_length(piece)
        self._position = end

    def _start_tag(self) -> None:
        name, position = self._tag_name()
        if position == len(self._source):
            raise self._error("Unclosed start tag")
        if name not in _TAGS:
            raise self._error(f'Unsupported start tag "{name}"')
        attributes = {}
        while match := _ATTRIBUTE.match(self._source, position):
            attributes[match[1].lower()] = _unescape(match[2] or match[3] or match[4] or "")
            position = match.end()
        if not (end := _TAG_END.match(self._source, position)):
            raise self._error("Unclosed start tag")
        if name == "span" and attributes.get("class") != "tg-spoiler":
            raise self._error('Tag "span" must have class "tg-spoiler"')
        self._open.append(_OpenTag(name, attributes, self._length, len(self._entities)))
        self._position = end.end()

    def _end_tag(self) -> None:
        name, position = self._tag_name()
        if not self._open:
            raise self._error("Unexpected end tag")
        if not (end := _TAG_END.match(self._source, position)):
            raise self._error("Unclosed end tag")
        tag = self._open.pop()
        if name not in ("", tag.name):
            raise self._error("Unmatched end tag", f', expected "</{tag.name}>", found "</{name}>"')
        if self._length > tag.offset:
            if tag.name == "a" and not tag.attributes.get("href"):
                tag.attributes["href"] = Entity("url", tag.offset, self._length).extract("".join(self._pieces))
            if entity := _entity(tag.name, tag.attributes, tag.offset):
                self._close(replace(entity, length=self._length - tag.offset), tag.slot)
        self._position = end.end()

    def _close(self, entity: Entity, slot: int) -> None:
        if entity.type in ("code", "pre"):
            # Code holds no other entity, but a block takes the language of the <code> inside it.
            language = next((inner.language for inner in self._entities[slot:]), entity.language)
            self._entities[slot:] = [replace(entity, language=language)]
        else:
            self._entities.insert(slot, entity)

    def _tag_name(self) -> tuple[str, int]:
        match = _TAG_NAME.match(self._source, self._position)
        assert match
        return match[1].lower(), match.end()

    def _error(self, problem: str, detail: str = "") -> ApiError:
        return _unparsable(f"{problem} at byte offset {len(self._source[: self._position].encode())}{detail}")


def _entity(tag: str, attributes: dict[str, str], offset: int) -> Entity | None:
    match tag:
        case "a":
            return _link(attributes.get("href", ""), offset)
        case "blockquote":
            return Entity("expandable_blockquote" if "expandable" in attributes else "blockquote", offset, 0)
        case "code":
            return Entity("code", offset, 0, language=attributes.get("class", "").partition("language-")[2] or None)
        case "tg-emoji":
            if not attributes.get("emoji-id", "").isdecimal():
                raise _unparsable("Invalid custom emoji identifier specified")
            return Entity("custom_emoji", offset, 0, custom_emoji_id=attributes["emoji-id"])
        case "tg-time":
            return _time(attributes.get("unix", ""), attributes.get("format", ""), offset)
    return Entity(_PLAIN_TAGS[tag], offset, 0)


def _link(address: str, offset: int) -> Entity | None:
    if user := _USER_LINK.fullmatch(address):
        return Entity("text_mention", offset, 0, user_id=int(user[1]))
    if not _LINK.fullmatch(address):
        return None  # Telegram keeps the words and drops a link that it cannot read.
    return Entity("text_link", offset, 0, url=address if "://" in address else f"http://{address}")


def _time(unix: str, time_format: str, offset: int) -> Entity | None:
    if not _TIME_FORMAT.fullmatch(time_format):
        raise _unparsable("Invalid date format used")
    if not unix.isdecimal() or not int(unix):
        return None
    return Entity("date_time", offset, 0, unix_time=int(unix), date_time_format=time_format)


def _unescape(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        if match[1]:
            return _NAMED_CHARACTERS[match[1]]
        code = int(match[2]) if match[2] else int(match[3], 16)
        return chr(code) if 0 < code < 0xD800 or 0xDFFF < code <= 0x10FFFF else match[0]

    return _CHARACTER.sub(character, text)


def _unparsable(detail: str) -> ApiError:
    return bad_request(f"can't parse entities: {detail}")

"""Telegram's own HTML parser and link detector. Only `td_execute` is used, which needs no client and no network."""

import json

from tdjson import td_execute

from tgmafia.sandbox.botapi import Entity

_BOT_API_NAMES = {
    "BankCardNumber": "bank_card_number",
    "BlockQuote": "blockquote",
    "BotCommand": "bot_command",
    "CustomEmoji": "custom_emoji",
    "DateTime": "date_time",
    "EmailAddress": "email",
    "ExpandableBlockQuote": "expandable_blockquote",
    "MentionName": "text_mention",
    "PhoneNumber": "phone_number",
    "PreCode": "pre",
    "TextUrl": "text_link",
}
_LINKS = ("text_link", "text_mention")


class TdlibError(Exception):
    pass


def parse_html(html: str) -> tuple[str, list[Entity]]:
    parsed = _execute("parseTextEntities", text=html, parse_mode={"@type": "textParseModeHTML"})
    return parsed["text"], _entities(parsed)


def detect(text: str) -> list[Entity]:
    """What becomes live in a plain text. A time such as 1:23 is left out: it is live only beside audio or video."""
    return [one for one in _entities(_execute("getTextEntities", text=text)) if one.type != "mediatimestamp"]


def live_parts(html: str) -> list[str]:
    """Like `Message.live_parts`, for the text that the bot sent."""
    text, formatting = parse_html(html)
    opaque = [one for one in formatting if one.type in ("code", "pre", "date_time", *_LINKS)]
    found = [one for one in detect(text) if not any(overlap(one, other) for other in opaque)]
    links = [one for one in formatting if one.type in _LINKS]
    return [one.extract(text) for one in sorted(found + links, key=lambda one: one.offset)]


def overlap(one: Entity, other: Entity) -> bool:
    return one.offset < other.end and other.offset < one.end


def _entities(result: dict) -> list[Entity]:
    names = [(one["type"]["@type"].removeprefix("textEntityType"), one) for one in result["entities"]]
    return [Entity(_BOT_API_NAMES.get(name, name.lower()), one["offset"], one["length"]) for name, one in names]


def _execute(method: str, **fields: object) -> dict:
    result = json.loads(td_execute(json.dumps({"@type": method, **fields}).encode()))
    if result["@type"] == "error":
        raise TdlibError(result["message"])
    return result


# By default TDLib logs every request to stderr.
_execute("setLogVerbosityLevel", new_verbosity_level=0)

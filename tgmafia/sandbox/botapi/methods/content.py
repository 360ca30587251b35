"""Reading the text, the caption or the new keyboard that a call carries."""

from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.entities import Entity, finish, utf16_length
from tgmafia.sandbox.botapi.errors import bad_request, not_modelled
from tgmafia.sandbox.botapi.keyboards import inline_keyboard
from tgmafia.sandbox.botapi.markup import parse_html
from tgmafia.sandbox.botapi.messages import MAX_TEXT, Keyboard, Message
from tgmafia.sandbox.botapi.world import World

MAX_RAW_BYTES = 32768

_NOT_MODELLED = ("entities", "caption_entities", "rich_message", "business_connection_id")


def formatted(world: World, call: Call, parameter: str) -> tuple[str, tuple[Entity, ...]]:
    for name in _NOT_MODELLED:
        if name in call.params:
            raise not_modelled(name)
    raw = call.optional(parameter, str) or ""
    if len(raw.encode()) > MAX_RAW_BYTES:
        raise bad_request("text is too long")
    mode = (call.optional("parse_mode", str) or "").lower()
    if mode not in ("", "html"):
        raise not_modelled("Markdown") if mode.startswith("markdown") else bad_request("unsupported parse_mode")
    plain, formatting = parse_html(raw) if mode else (raw, [])
    # A mention of nobody is left as plain words.
    return finish(plain, (one for one in formatting if one.user_id is None or one.user_id in world.users))


def text_of(world: World, call: Call) -> tuple[str, tuple[Entity, ...]]:
    text, entities = formatted(world, call, "text")
    if not text:
        raise bad_request("message text is empty")
    if utf16_length(text) > MAX_TEXT:
        raise bad_request("message is too long")
    return text, entities


def new_text(world: World, call: Call, message: Message) -> tuple[str, tuple[Entity, ...]]:
    if message.file:
        raise bad_request("there is no text in the message to edit")
    return text_of(world, call)


def new_keyboard(call: Call) -> Keyboard:
    markup = call.optional("reply_markup", dict)
    if markup and "inline_keyboard" not in markup:
        raise bad_request("inline keyboard expected")
    return inline_keyboard(markup)

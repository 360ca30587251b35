"""The bot's answer to a tap."""

from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.entities import utf16_length
from tgmafia.sandbox.botapi.errors import bad_request
from tgmafia.sandbox.botapi.taps import ANSWER_WITHIN, Answer
from tgmafia.sandbox.botapi.world import World

MAX_ANSWER = 200


def answer_callback_query(world: World, call: Call) -> bool:
    tap = world.taps.get(call.required("callback_query_id", str))
    if tap is None or world.clock.now() > tap.date + ANSWER_WITHIN:
        raise bad_request("query is too old and response timeout expired or query ID is invalid")
    text = call.optional("text", str) or ""
    if utf16_length(text) > MAX_ANSWER:
        raise bad_request("MESSAGE_TOO_LONG")
    url = call.optional("url", str)
    if url and not url.removeprefix("https://").lower().startswith(f"t.me/{world.bot.username}?start=".lower()):
        raise bad_request("URL_INVALID")
    tap.answer = Answer(text, call.flag("show_alert"), url)
    del world.taps[tap.id]
    return True

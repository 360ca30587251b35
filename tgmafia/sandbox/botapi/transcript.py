"""What was said lately, in a form that explains a failed test."""

import textwrap
from collections.abc import Iterable, Sequence

from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.chats import Chat

_CHATS = 8
_MESSAGES = 6
_CALLS = 10


def transcript(chats: Iterable[Chat], calls: Sequence[Call]) -> str:
    active = sorted((chat for chat in chats if chat.messages), key=lambda chat: chat.messages[-1].date)
    sections = [_section(repr(chat), map(repr, chat.messages[-_MESSAGES:])) for chat in active[-_CHATS:]]
    if failed := [call for call in calls if call.error][-_CALLS:]:
        sections.append(_section("Failed calls", (f"{call.method} {call.chat_id}: {call.error}" for call in failed)))
    return "\n\n".join(sections)


def _section(title: str, entries: Iterable[str]) -> str:
    return "\n".join([title, *("  " + textwrap.indent(entry, "      ").lstrip() for entry in entries)])

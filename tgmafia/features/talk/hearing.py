"""Hears statements in a group's chat, in games with a computer player."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from aiogram.types import Message
from msgspec import DecodeError, json

from tgmafia.engine import Seat, Statement, topics
from tgmafia.features.talk.reactions import ReactJob
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.recipients import job_queue
from tgmafia.hosting.play.talk.people import statements_in, take_heard
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.change import Change
from tgmafia.telegram.intake.raw import RawMessage, table_of, topic_of
from tgmafia.telegram.request import Request
from tgmafia.telegram.runtime import RawUpdate, Runtime
from tgmafia.texts.hearing import compile_patterns

# Begins a text that has been replaced by its statements. Telegram lets nobody send this character.
_HEARD = "\x00"
QUOTING = ("blockquote", "expandable_blockquote")


async def compile_ahead(languages_begun: set[str], change: Change) -> None:
    """An observer. The patterns take over a second to compile, and on the loop that would hold up every game."""
    table = change.table
    if table.has_computers and table.language not in languages_begun:
        languages_begun.add(table.language)
        asyncio.get_running_loop().run_in_executor(None, compile_patterns, table.language)


def keep_statements(runtime: Runtime, raw: RawUpdate) -> bool | None:
    """A triage. It puts the statements in place of the words, so that the words never reach the database."""
    message = raw.get("message")
    if not message or message["chat"]["type"] == "private" or not _is_own_words(message):
        return None
    table = table_of(runtime, message)
    if not (table and table.is_running and table.has_computers) or table.paused:
        return None
    pack, seat = table.pack_in(runtime.packs), table.seat_of(message["from"]["id"])
    if seat is None or not topics(pack, table.state, seat):
        return None
    quoted = message.get("reply_to_message", {})
    sender = quoted.get("from", {}).get("id") if quoted.get("message_id") != topic_of(message) else None
    addressee = addressee_in(table, seat, quoted.get("text", "")) if sender == runtime.bot.id else table.seat_of(sender)
    if not (heard := statements_in(table, pack, message["text"], seat, addressee)):
        return None
    message["text"] = _HEARD + json.encode(heard).decode()
    for words in ("reply_to_message", "entities", "link_preview_options"):
        message.pop(words, None)
    return True


def _is_own_words(message: RawMessage) -> bool:
    text = message.get("text", "").lstrip()
    is_quoted = "forward_origin" in message or any(each["type"] in QUOTING for each in message.get("entities", ()))
    return bool(text and message.get("message_id")) and not (is_quoted or text.startswith(("/", "!")))


def addressee_in(table: Table, seat: Seat, replied_to: str) -> Seat | None:
    """Of the computer players who speak in that message, the only one, or else the only one who names this seat."""
    said = {
        other: line
        for line in replied_to.splitlines()
        for other, occupant in enumerate(table.occupants, 1)
        if occupant.user is None and line.partition(":")[0].partition("\u00a0(")[0] == occupant.name
    }
    speakers = list(said) if len(said) == 1 else [other for other in said if table.occupant(seat).name in said[other]]
    return speakers[0] if len(speakers) == 1 else None


async def heard_in(message: Message) -> dict[str, Any] | bool:
    if (message.text or "").startswith(_HEARD):
        with suppress(DecodeError):
            return {"heard": json.decode((message.text or "")[1:], type=list[Statement])}
    return False


async def take_line(_: object, request: Request, heard: list[Statement]) -> None:
    table = request.tables.at(request.group, request.topic)
    if table and table.is_running and {said.seat for said in heard} == {table.seat_of(request.user_id)}:
        # Chatter is never answered with a refusal.
        with suppress(Denied):
            await take_and_react(request, table, heard)


async def take_and_react(request: Request, table: Table, heard: Sequence[Statement], *, explains: bool = False) -> bool:
    async with request.change(table) as change:
        if (is_taken := take_heard(change, heard, explains=explains)) and request.chat and request.message_id:
            change.post(job_queue("reactions"), ReactJob(request.chat.id, request.message_id))
    return is_taken

"""`/setup`, and the link that takes it from the group into the private chat, where taps cost the group nothing."""

import re

from aiogram.filters import CommandObject
from aiogram.types import Message
from msgspec.structs import replace

from tgmafia.features.setups import queries, saving, uploads, views
from tgmafia.features.setups.buttons import OPEN_SETUPS
from tgmafia.features.setups.checks import require_builder
from tgmafia.features.setups.designer.handlers import take_answer
from tgmafia.features.setups.model import NO_GROUP, Draft, UnsavedSetup
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Button
from tgmafia.telegram.own_groups import fetch_title
from tgmafia.telegram.questions import still_stands
from tgmafia.telegram.request import Request
from tgmafia.texts import is_said

SETUPS_LINK = re.compile(rf"{OPEN_SETUPS}(-\d{{1,17}})\Z", re.ASCII)


async def setup_command(message: Message, request: Request, command: CommandObject) -> None:
    verb, _, name = " ".join((command.args or "").split()).partition(" ")
    if is_said(verb, "setup-words-save"):
        await _save(request, await _own_unsaved(request), name)
    elif document := uploads.attached(message):
        await (
            uploads.take_in_private(message, request)
            if request.is_private
            else uploads.take_in_group(request, document)
        )
    elif request.is_private:
        unsaved = await _own_unsaved(request)
        request.reply(*views.saved_list(request, unsaved, await queries.of_group(request.runtime.db, unsaved.group)))
    else:
        text = views.listing(request, request.chat_title, await queries.of_group(request.runtime.db, request.group))
        link = request.runtime.start_link(f"{OPEN_SETUPS}{request.group}")
        request.reply(
            text, [[Button(request.words.plain("setup-button-build"), url=link)]], merge_key=f"setups:{request.topic}"
        )


async def open_setups(_: object, request: Request, command: CommandObject) -> None:
    group = int((command.args or "").removeprefix(OPEN_SETUPS))
    await require_builder(request, group)
    old = await queries.unsaved_of(request.runtime.db, request.user_id) or UnsavedSetup(group, "")
    # A design follows him from group to group. A cast is tied to its message, so it is set aside.
    kept = old.with_no_question() if old.design else old.starting(Draft(""))
    unsaved = replace(kept, group=group, title=await fetch_title(request, group))
    queries.keep_unsaved(request.transaction, request.user_id, unsaved)
    request.reply(*views.saved_list(request, unsaved, await queries.of_group(request.runtime.db, group)))


async def owes_a_name(_: object, request: Request) -> bool:
    unsaved = await queries.unsaved_of(request.runtime.db, request.user_id)
    return bool(unsaved and unsaved.name_asked_at and still_stands(request, unsaved.name_asked_at))


async def take_name(message: Message, request: Request) -> None:
    unsaved, typed = await _own_unsaved(request), " ".join((message.text or "").split())
    await (take_answer if unsaved.question else _save)(request, unsaved, typed)


async def _own_unsaved(request: Request) -> UnsavedSetup:
    unsaved = await queries.unsaved_of(request.runtime.db, request.user_id)
    if unsaved is None or unsaved.group == NO_GROUP or not (request.is_private or request.group == unsaved.group):
        raise Denied("denied-setup-no-draft")
    await require_builder(request, unsaved.group)
    return unsaved


async def _save(request: Request, unsaved: UnsavedSetup, typed: str) -> None:
    if not unsaved.pack:
        raise Denied("denied-setup-no-draft")
    await saving.save(request, unsaved, typed)

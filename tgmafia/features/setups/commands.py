"""`/setup`, and the link that takes it from the group into the private chat, where taps cost the group nothing."""

import re

from aiogram.filters import CommandObject
from aiogram.types import Message
from msgspec.structs import replace

from tgmafia.features.setups import queries, views
from tgmafia.features.setups.buttons import OPEN_SETUPS
from tgmafia.features.setups.checks import MAX_SETUPS, require_builder, require_playable, usable_name
from tgmafia.features.setups.lobbies import refresh_lobbies
from tgmafia.features.setups.queries import UnsavedSetup
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Button
from tgmafia.telegram.own_groups import fetch_title
from tgmafia.telegram.request import Request
from tgmafia.texts import show_name
from tgmafia.typed_text import fold

SETUPS_LINK = re.compile(rf"{OPEN_SETUPS}(-\d{{1,17}})\Z", re.ASCII)

_SAVE = ("save", "сохранить")
# Seconds after which a text from someone in a game is more likely meant for that game than for a name.
_WAIT_IN_A_GAME = 120


async def setup_command(_: object, request: Request, command: CommandObject) -> None:
    verb, _, name = " ".join((command.args or "").split()).partition(" ")
    if fold(verb) in _SAVE:
        await _save(request, name)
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
    unsaved = UnsavedSetup(group, await fetch_title(request, group))
    queries.keep_unsaved(request.transaction, request.user_id, unsaved)
    request.reply(*views.saved_list(request, unsaved, await queries.of_group(request.runtime.db, group)))


async def owes_a_name(_: object, request: Request) -> bool:
    unsaved = await queries.unsaved_of(request.runtime.db, request.user_id)
    if not (unsaved and unsaved.name_asked_at):
        return False
    is_playing = any(table.is_running for table in request.tables.of_user(request.user_id))
    return not is_playing or request.runtime.clock.now() - unsaved.name_asked_at < _WAIT_IN_A_GAME


async def take_name(message: Message, request: Request) -> None:
    await _save(request, " ".join((message.text or "").split()))


async def _own_unsaved(request: Request) -> UnsavedSetup:
    unsaved = await queries.unsaved_of(request.runtime.db, request.user_id)
    if unsaved is None or not (request.is_private or request.group == unsaved.group):
        raise Denied("denied-setup-no-draft")
    await require_builder(request, unsaved.group)
    return unsaved


async def _save(request: Request, typed: str) -> None:
    unsaved = await _own_unsaved(request)
    if not unsaved.pack:
        raise Denied("denied-setup-no-draft")
    name = usable_name(typed)
    require_playable(request, unsaved.pack, unsaved.roles)
    keys = [fold(setup.name) for setup in await queries.of_group(request.runtime.db, unsaved.group)]
    replaces = fold(name) in keys
    if replaces and not await request.is_admin(unsaved.group):
        raise Denied("denied-setup-name-taken")
    if not replaces and len(keys) >= MAX_SETUPS:
        raise Denied("denied-setup-too-many", limit=MAX_SETUPS)
    queries.save(request.transaction, unsaved, name, fold(name))
    queries.keep_unsaved(request.transaction, request.user_id, replace(unsaved, name_asked_at=0.0))
    key = "setup-replaced" if replaces else "setup-saved"
    request.reply(request.words(key, name=show_name(name), group=show_name(unsaved.title)))
    await refresh_lobbies(request, unsaved.group)

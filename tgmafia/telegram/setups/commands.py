"""`/setup`, and the link that takes it from the group into the private chat, where taps cost the group nothing."""

import re

from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError
from aiogram.filters import CommandObject

from tgmafia.hosting.denied import Denied
from tgmafia.storage import setups
from tgmafia.storage.setups import SetupDraft
from tgmafia.telegram.messages import Button
from tgmafia.telegram.setups import screens
from tgmafia.telegram.setups.checks import MAX_SETUPS, require_builder, require_playable, usable_name
from tgmafia.telegram.setups.lobbies import refresh_lobbies
from tgmafia.telegram.setups.taps import OPEN_SHELF
from tgmafia.telegram.visit import Visit
from tgmafia.texts import clean_title, show_name
from tgmafia.typed_text import fold

SHELF_LINK = re.compile(rf"{OPEN_SHELF}(-\d{{1,17}})\Z", re.ASCII)

_SAVE = ("save", "сохранить")


async def setup_command(_: object, visit: Visit, command: CommandObject) -> None:
    verb, _, name = " ".join((command.args or "").split()).partition(" ")
    if fold(verb) in _SAVE:
        await _save(visit, name)
    elif visit.is_private:
        draft = await _own_draft(visit)
        visit.reply(*screens.shelf(visit, draft, await setups.of_group(visit.venue.db, draft.group)))
    else:
        text = screens.listing(visit, visit.chat_title, await setups.of_group(visit.venue.db, visit.group))
        link = visit.services.start_link(f"{OPEN_SHELF}{visit.group}")
        visit.reply(text, [[Button(visit.words.plain("setup-button-build"), url=link)]], slot=f"setups:{visit.topic}")


async def open_shelf(_: object, visit: Visit, command: CommandObject) -> None:
    group = int((command.args or "").removeprefix(OPEN_SHELF))
    await require_builder(visit, group)
    try:
        chat = await visit.services.bot.get_chat(visit.venue.groups.chat_of(group))
    except (TelegramBadRequest, TelegramForbiddenError) as error:
        raise Denied("denied-setup-members-only") from error
    draft = SetupDraft(group, clean_title(chat.title))
    setups.keep_draft(visit.work, visit.user_id, draft)
    visit.reply(*screens.shelf(visit, draft, await setups.of_group(visit.venue.db, group)))


async def _own_draft(visit: Visit) -> SetupDraft:
    draft = await setups.draft_of(visit.venue.db, visit.user_id)
    if draft is None or not (visit.is_private or visit.group == draft.group):
        raise Denied("denied-setup-no-draft")
    await require_builder(visit, draft.group)
    return draft


async def _save(visit: Visit, typed: str) -> None:
    draft = await _own_draft(visit)
    if not draft.pack:
        raise Denied("denied-setup-no-draft")
    name = usable_name(typed)
    require_playable(visit, draft.pack, draft.roles)
    keys = [fold(setup.name) for setup in await setups.of_group(visit.venue.db, draft.group)]
    replaces = fold(name) in keys
    if replaces and not await visit.is_admin(draft.group):
        raise Denied("denied-setup-name-taken")
    if not replaces and len(keys) >= MAX_SETUPS:
        raise Denied("denied-setup-too-many", limit=MAX_SETUPS)
    setups.save(visit.work, draft, name, fold(name))
    key = "setup-replaced" if replaces else "setup-saved"
    visit.reply(visit.words(key, name=show_name(name), group=show_name(draft.title)))
    await refresh_lobbies(visit, draft.group)

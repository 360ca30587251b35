"""/settings and its buttons."""

import re

from aiogram.filters import CommandObject
from msgspec.structs import replace

from tgmafia.features.settings.changes import change_settings
from tgmafia.features.settings.entries import Field
from tgmafia.features.settings.menu import SettingsMenu
from tgmafia.features.settings.time_zones import find_zone, name_of
from tgmafia.features.settings.views import SettingsMessage, SettingsTap
from tgmafia.hosting.chats.groups import GroupSettings
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.telegram.request import Request
from tgmafia.texts import is_said

_WORD_END, _LONGEST_LABEL = re.compile(r"\b[ :=]*"), 40


async def open_settings(_: object, request: Request, command: CommandObject) -> None:
    await request.require_admin(request.group)
    if not command.args:
        _show(request, "", edits=None)
        return
    zone = find_zone(_without_label(command.args.strip()), request.runtime.clock.now())
    if zone is None:
        raise Denied("settings-usage")
    await change_settings(
        request.tables, request.group, lambda old: replace(old, time_zone=zone), request.words.language
    )
    request.reply(request.words("settings-zone-set", zone=name_of(zone)))


def _without_label(typed: str) -> str:
    """The zone alone, of such as "time zone: Berlin"."""
    ends = _WORD_END.finditer(typed[:_LONGEST_LABEL])
    return next((typed[end.end() :] for end in ends if is_said(typed[: end.start()], "settings-words-zone")), typed)


async def settings_tap(_: object, request: Request, callback_data: SettingsTap) -> None:
    await request.require_admin(request.group)
    page = await _set_field(request, callback_data) if callback_data.value else callback_data.entry
    _show(request, page, edits=request.message_id)


async def _set_field(request: Request, tap: SettingsTap) -> str:
    """Returns the page to show next."""
    page, language = "", request.words.language

    def change(settings: GroupSettings) -> GroupSettings:
        nonlocal page
        root = SettingsMenu(request.runtime, settings, language).root
        field = root.find(tap.entry)
        if not isinstance(field, Field):
            raise Denied("denied-outdated")
        page = (field if field.moves_in_steps else root.above(field)).token
        return field.set_to(tap.value)

    await change_settings(request.tables, request.group, change, language)
    request.toast(request.words.plain("toast-saved"))
    return page


def _show(request: Request, page: str, *, edits: int | None) -> None:
    item = SettingsMessage(request.group, request.words.language, page, request.topic, edits)
    merge_key = f"edit:{edits}" if edits else f"settings:{request.topic}"
    request.runtime.outbox.post(request.transaction, "", to_chat(request.group), item, merge_key, rank=Rank.UPDATE)

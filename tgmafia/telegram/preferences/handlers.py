"""/settings and its buttons."""

from aiogram.filters import CommandObject
from msgspec.structs import replace

from tgmafia.hosting.amending import amend
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.groups import GroupSettings
from tgmafia.hosting.posts import to_chat
from tgmafia.telegram.preferences.contents import Contents
from tgmafia.telegram.preferences.items import Dial
from tgmafia.telegram.preferences.view import SettingsPost, SettingsTap
from tgmafia.telegram.preferences.zones import find_zone
from tgmafia.telegram.visit import Visit


async def open_settings(_: object, visit: Visit, command: CommandObject) -> None:
    await visit.require_admin(visit.group)
    match (command.args or "").split(maxsplit=1):
        case []:
            _show(visit, "", edits=None)
        case [word, typed] if word.casefold() == "timezone" and (zone := find_zone(typed)):
            await amend(visit.tables, visit.group, lambda old: replace(old, time_zone=zone), visit.words.language)
            visit.reply(visit.words("settings-zone-set", zone=zone))
        case _:
            raise Denied("settings-usage")


async def settings_tap(_: object, visit: Visit, callback_data: SettingsTap) -> None:
    await visit.require_admin(visit.group)
    page = await _turn_dial(visit, callback_data) if callback_data.value else callback_data.item
    _show(visit, page, edits=visit.message_id)


async def _turn_dial(visit: Visit, tap: SettingsTap) -> str:
    """Returns the page to show next."""
    page, language = "", visit.words.language

    def turn(settings: GroupSettings) -> GroupSettings:
        nonlocal page
        root = Contents(visit.venue, settings, language).root
        dial = root.find(tap.item)
        if not isinstance(dial, Dial):
            raise Denied("denied-outdated")
        page = (dial if dial.moves_in_steps else root.above(dial)).token
        return dial.turned_to(tap.value)

    await amend(visit.tables, visit.group, turn, language)
    visit.toast(visit.words.plain("toast-saved"))
    return page


def _show(visit: Visit, page: str, *, edits: int | None) -> None:
    post = SettingsPost(visit.group, visit.words.language, page, visit.topic, edits)
    slot = f"edit:{edits}" if edits else f"settings:{visit.topic}"
    visit.venue.outbox.post(visit.work, "", to_chat(visit.group), post, slot)

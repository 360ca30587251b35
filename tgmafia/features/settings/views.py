"""The menu's one message. It is worded as it is sent, so it shows every admin's latest change."""

from aiogram.filters.callback_data import CallbackData
from msgspec import field

from tgmafia.engine import Setting
from tgmafia.features.settings.entries import Entry, Field, Section
from tgmafia.features.settings.menu import SettingsMenu
from tgmafia.hosting.outbox.items import OutboxItem
from tgmafia.telegram.keyboards import Button, button, in_rows, keyboard, ticked
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import bold, join, paragraphs, shorten

CLOSED = "closed"
"""The page of a menu that has been put away."""

_LONGEST_SUMMARY = 24


class SettingsTap(CallbackData, prefix="pref"):
    entry: str
    value: str = ""
    """With none, the tap only opens the item's page."""


class SettingsMessage(OutboxItem, frozen=True, tag="SettingsPost"):
    group: int = field(name="group")
    language: str = field(name="language")
    page: str = field(name="page")
    topic: int | None = field(name="topic")
    edits: int | None = field(name="edits")


async def settings_view(context: RenderContext, item: SettingsMessage) -> Outgoing:
    runtime = context.runtime
    menu = SettingsMenu(runtime, await runtime.groups.settings(item.group), item.language)
    root, words = menu.root, menu.words
    if item.page == CLOSED:
        return Outgoing(words("settings-closed"), topic=item.topic, edits=item.edits)
    page = root.find(item.page) or root
    above = root.above(page)
    if page is root:
        way_out = button(words.plain("settings-done"), SettingsTap(entry=CLOSED))
    else:
        way_out = button(words.plain("button-back"), SettingsTap(entry=above.token))
    heading = join(" › ", (None if above is root else above.title, bold(page.title)))
    rows = keyboard(*in_rows(_buttons(page), page.columns), [way_out])
    return Outgoing(paragraphs(heading, page.about), rows, topic=item.topic, edits=item.edits)


def _buttons(page: Entry) -> list[Button]:
    if isinstance(page, Field):
        return [_choice(page, value) for value in page.offered]
    return [_entry(entry) for entry in page.entries] if isinstance(page, Section) else []


def _choice(field: Field, value: Setting) -> Button:
    tap = SettingsTap(entry=field.token, value=str(value))
    is_chosen = value == field.value
    return button(ticked(field.label(value), is_chosen), tap, "primary" if is_chosen else None)


def _entry(entry: Entry) -> Button:
    summary = entry.summary if isinstance(entry, Section) else ""
    if isinstance(entry, Field):
        if entry.is_switch:
            mark = "✅" if entry.value else "⬜"
            return button(f"{mark} {entry.title}", SettingsTap(entry=entry.token, value=str(not entry.value)))
        summary = entry.label(entry.value) if entry.value in entry.values else ""
    label = f"{entry.title}: {shorten(summary, _LONGEST_SUMMARY)}" if summary else entry.title
    return button(label, SettingsTap(entry=entry.token))

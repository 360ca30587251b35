"""The menu's one message. It is worded as it is sent, so it shows every admin's latest change."""

from aiogram.filters.callback_data import CallbackData
from msgspec import field

from tgmafia.engine import Setting
from tgmafia.hosting.posts import Post
from tgmafia.telegram.messages import Button, Outgoing, button, in_rows, keyboard
from tgmafia.telegram.preferences.contents import Contents
from tgmafia.telegram.preferences.items import Dial, Item, Section
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.texts import bold, join, paragraphs, shorten

CLOSED = "closed"
"""The page of a menu that has been put away."""

_LONGEST_SUMMARY = 24


class SettingsTap(CallbackData, prefix="pref"):
    item: str
    value: str = ""
    """With none, the tap only opens the item's page."""


class SettingsPost(Post, frozen=True, tag="SettingsPost"):
    group: int = field(name="group")
    language: str = field(name="language")
    page: str = field(name="page")
    topic: int | None = field(name="topic")
    edits: int | None = field(name="edits")


async def settings_view(parcel: Parcel, post: SettingsPost) -> Outgoing:
    venue = parcel.services.venue
    contents = Contents(venue, await venue.groups.settings(post.group), post.language)
    root, words = contents.root, contents.words
    if post.page == CLOSED:
        return Outgoing(words("settings-closed"), topic=post.topic, edits=post.edits)
    page = root.find(post.page) or root
    above = root.above(page)
    if page is root:
        way_out = button(words.plain("settings-done"), SettingsTap(item=CLOSED))
    else:
        way_out = button(words.plain("button-back"), SettingsTap(item=above.token))
    heading = join(" › ", (None if above is root else above.title, bold(page.title)))
    rows = keyboard(*in_rows(_buttons(page), page.columns), [way_out])
    return Outgoing(paragraphs(heading, page.about), rows, topic=post.topic, edits=post.edits)


def _buttons(page: Item) -> list[Button]:
    if isinstance(page, Dial):
        return [_choice(page, value) for value in page.offered]
    return [_entry(item) for item in page.items] if isinstance(page, Section) else []


def _choice(dial: Dial, value: Setting) -> Button:
    tap = SettingsTap(item=dial.token, value=str(value))
    return button(f"✓ {dial.label(value)}", tap, "primary") if value == dial.value else button(dial.label(value), tap)


def _entry(item: Item) -> Button:
    summary = item.summary if isinstance(item, Section) else ""
    if isinstance(item, Dial):
        if item.is_switch:
            mark = "✅" if item.value else "⬜"
            return button(f"{mark} {item.title}", SettingsTap(item=item.token, value=str(not item.value)))
        summary = item.label(item.value) if item.value in item.values else ""
    label = f"{item.title}: {shorten(summary, _LONGEST_SUMMARY)}" if summary else item.title
    return button(label, SettingsTap(item=item.token))

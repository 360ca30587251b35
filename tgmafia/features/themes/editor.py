"""A group's theme as one request sees it, and changing it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from tgmafia.engine import Pack
from tgmafia.features.settings import default_pack
from tgmafia.features.themes import queries
from tgmafia.features.themes.buttons import Act, ThemeTap
from tgmafia.hosting.chats.groups import GroupSettings
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.play.new_settings import apply_settings
from tgmafia.telegram.own_groups import fetch_title
from tgmafia.telegram.request import Request
from tgmafia.texts import Theme


@dataclass
class Editor:
    request: Request
    group: int
    title: str
    settings: GroupSettings
    pack: Pack[Any]
    """Whose roles and victories are listed."""
    earlier: queries.Earlier | None
    """What Undo brings back."""
    has_changed: bool = False

    @property
    def theme(self) -> Theme:
        return self.settings.theme

    def tap(self, act: Act, item: str = "", place: int = 0) -> ThemeTap:
        return ThemeTap(group=self.group, act=act, rules=self.pack.id, item=item, place=place)

    def change(self, theme: Theme) -> None:
        if theme != self.theme:
            self.earlier = queries.Earlier(self.earlier.step + 1 if self.earlier else 1, self.theme)
            queries.keep_earlier(self.request.transaction, self.group, self.earlier)
            self._save(theme)

    async def undo(self, step: int) -> None:
        """The button names its step, so a second tap on it undoes nothing more."""
        if self.earlier is None or self.earlier.step != step:
            raise Denied("denied-theme-outdated")
        queries.drop_earlier(self.request.transaction, self.group, step)
        self._save(self.earlier.theme)
        self.earlier = await queries.last_before(self.request.runtime.db, self.group, step)

    def _save(self, theme: Theme) -> None:
        self.settings, self.has_changed = replace(self.settings, theme=theme), True
        self.request.runtime.groups.save(self.request.transaction, self.group, self.settings)


async def look_at(request: Request, group: int, title: str, rules: str = "") -> Editor:
    runtime = request.runtime
    settings = await runtime.groups.settings(group)
    in_play = next((table.pack for table in request.tables.in_group(group)), "")
    pack = runtime.packs.get(rules or in_play) or runtime.packs[default_pack(runtime, settings)]
    return Editor(request, group, title, settings, pack, await queries.last_before(runtime.db, group))


@asynccontextmanager
async def editing(request: Request, group: int, rules: str = "") -> AsyncIterator[Editor]:
    """For an admin. A change is committed on the way out, with the replies made inside."""
    runtime = request.runtime
    group = runtime.groups.id_of(group)
    if group >= 0 or not (request.is_private or group == request.group):
        raise Denied("denied-not-your-group")
    await request.require_admin(group)
    title = await fetch_title(request, group) if request.is_private else request.chat_title
    async with runtime.groups.lock(group):
        editor = await look_at(request, group, title, rules)
        yield editor
        if not editor.has_changed:
            return
        await runtime.db.commit(request.transaction)
        await apply_settings(request.tables, group, editor.settings)

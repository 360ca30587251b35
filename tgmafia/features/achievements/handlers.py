"""/achievements: a player's progress in a group, pack by pack, and the choice of his title."""

from enum import StrEnum
from zlib import crc32

from aiogram.filters.callback_data import CallbackData

from tgmafia.features.achievements import queries, showcase
from tgmafia.features.achievements.catalogue import COMMON, Entry, Key, catalogue
from tgmafia.features.achievements.queries import Member, Progress
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Button, Screen, button, choice_rows, in_rows, ticked
from tgmafia.telegram.own_groups import group_in_question, name_in_group, person_in_question, title_for_member
from tgmafia.telegram.request import Request
from tgmafia.texts import Html, Words, lines, paragraphs, plain, show_name

_LATEST, _BAR = 3, 5


class Page(StrEnum):
    ALL = "all"
    PACK = "pack"
    TITLES = "titles"


class AchievementsTap(CallbackData, prefix="ach"):
    group: int
    user: int
    page: Page = Page.ALL
    rules: str = COMMON


class TitleTap(CallbackData, prefix="title"):
    group: int
    user: int
    code: int = 0
    """A checksum, since a pack's name and an id would not fit. 0 takes the title off."""


async def show_achievements(_: object, request: Request) -> None:
    user, name = person_in_question(request)
    if found := await group_in_question(request, lambda group: AchievementsTap(group=group, user=user)):
        group, title = found
        album = _Album(request, request.words, Member(user, group), name, title)
        request.reply(*await album.overview(), merge_key=f"achievements:{user}")


async def turn_page(_: object, request: Request, callback_data: AchievementsTap) -> None:
    album = await _album_of(request, callback_data)
    if callback_data.page is Page.TITLES:
        _require_owner(request, callback_data.user)
        request.edit(*await album.titles())
    elif callback_data.page is Page.PACK:
        request.edit(*await album.of_pack(callback_data.rules))
    else:
        request.edit(*await album.overview())


async def choose_title(_: object, request: Request, callback_data: TitleTap) -> None:
    _require_owner(request, callback_data.user)
    album = await _album_of(request, callback_data)
    chosen = next((key for key in await album.earned_titles() if _code(key) == callback_data.code), None)
    if callback_data.code and chosen is None:
        raise Denied("denied-title-unearned")
    queries.wear(request.transaction, album.member, chosen)
    await request.runtime.db.commit(request.transaction)
    request.toast(request.words.plain("toast-title-on" if chosen else "toast-title-off"))
    request.edit(*await album.titles())
    for table in request.tables.of_user(callback_data.user):
        if table.in_lobby and table.group == callback_data.group:
            async with request.change(table) as change:
                change.show_lobby()


def buttons_for(words: Words, user: int, group: int) -> list[Button]:
    """They lead here from another message."""
    return [
        button(words.plain("button-achievements"), AchievementsTap(group=group, user=user)),
        button(words.plain("button-titles"), AchievementsTap(group=group, user=user, page=Page.TITLES)),
    ]


def _require_owner(request: Request, user: int) -> None:
    if user != request.user_id:
        raise Denied("denied-title-of-another")


async def _album_of(request: Request, tap: AchievementsTap | TitleTap) -> "_Album":
    title, name = await title_for_member(request, tap.group), await name_in_group(request, tap.user, tap.group)
    return _Album(request, await request.words_of_chat(), Member(tap.user, tap.group), name, title)


def _code(key: Key) -> int:
    return crc32("/".join(key).encode())


class _Album:
    """The pages of one member's achievements."""

    def __init__(self, request: Request, words: Words, member: Member, name: str, title: str) -> None:
        self.member = member
        self._runtime, self._words = request.runtime, words
        self._entries = catalogue(request.runtime.packs)
        self._heading = words("achievements-title", name=show_name(name), group=show_name(title))

    async def overview(self) -> Screen:
        words, own = self._words, await showcase.collection_of(self._runtime, *self.member)
        progress = await queries.progress_of(self._runtime.db, self.member)
        counts, buttons = [], []
        for pack in dict.fromkeys(key.pack for key in self._entries):
            counts.append(self._count(pack, progress))
            buttons.append(self._button(plain(self._pack_name(pack)), Page.PACK, pack))
        latest = [showcase.marked(words, entry) for entry in own.earned[:_LATEST]]
        text = paragraphs(
            lines(self._heading, words("titles-worn", title=own.title.label(words.language)) if own.title else None),
            lines(words("achievements-total", earned=len(own.earned), all=own.total), *counts),
            lines(words("achievements-latest"), *latest) if latest else None,
            words("achievements-how"),
        )
        return text, [buttons[:1], *in_rows(buttons[1:], 2), [self._button(words.plain("button-titles"), Page.TITLES)]]

    async def of_pack(self, pack: str) -> Screen:
        progress = await queries.progress_of(self._runtime.db, self.member)
        listed = [(entry, progress.get(key, Progress())) for key, entry in self._entries.items() if key.pack == pack]
        if not listed:
            raise Denied("denied-expired")
        listed.sort(key=lambda each: (not each[1].is_earned, not each[1].games))
        text = paragraphs(
            lines(self._heading, self._count(pack, progress)),
            lines(*(self._line(*each) for each in listed)),
            self._words("achievements-title-mark"),
        )
        return text, [[self._button(self._words.plain("button-back"), Page.ALL)]]

    async def titles(self) -> Screen:
        words, (user, group) = self._words, self.member
        worn = (await queries.titles_of(self._runtime.db, group, [user])).get(user)
        labels: dict[Key | None, str] = {
            key: plain(self._entries[key].label(words.language)) for key in await self.earned_titles()
        }
        if labels:
            labels[None] = words.plain("button-no-title")
        choices = [
            button(ticked(label, key == worn), TitleTap(group=group, user=user, code=_code(key) if key else 0))
            for key, label in labels.items()
        ]
        text = paragraphs(self._heading, words("titles-choose" if choices else "titles-none"))
        return text, [*choice_rows(choices), [self._button(words.plain("button-back"), Page.ALL)]]

    async def earned_titles(self) -> list[Key]:
        progress = await queries.progress_of(self._runtime.db, self.member)
        earned = (key for key, each in progress.items() if each.is_earned and key in self._entries)
        return [key for key in earned if self._entries[key].achievement.is_title]

    def _line(self, entry: Entry, progress: Progress) -> Html:
        words, goal = self._words, entry.achievement.games
        name, about = showcase.marked(words, entry), entry.text(words.language, ".about")
        if progress.is_earned:
            return words("achievements-earned", name=name, about=about)
        if goal == 1:
            return words("achievements-open", name=name, about=about)
        bar = ("▰" * (progress.games * _BAR // goal)).ljust(_BAR, "▱")
        return words("achievements-under-way", name=name, about=about, bar=bar, games=progress.games, goal=goal)

    def _count(self, pack: str, progress: dict[Key, Progress]) -> Html:
        marks = [progress.get(key, Progress()).is_earned for key in self._entries if key.pack == pack]
        return self._words("achievements-of-pack", name=self._pack_name(pack), earned=sum(marks), all=len(marks))

    def _pack_name(self, pack: str) -> Html:
        if pack == COMMON:
            return self._words("achievements-common")
        return Words(self._words.language, self._runtime.packs[pack])("pack")

    def _button(self, label: str, page: Page, pack: str = COMMON) -> Button:
        return button(label, AchievementsTap(group=self.member.group, user=self.member.user, page=page, rules=pack))

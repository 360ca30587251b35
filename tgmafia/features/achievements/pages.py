"""The pages of /achievements."""

from tgmafia.features.achievements import queries
from tgmafia.features.achievements.buttons import AchievementsTap, Page, TitleTap, title_code
from tgmafia.features.achievements.catalogue import COMMON, Entry, Key, catalogue
from tgmafia.features.achievements.earned import collection_of, marked
from tgmafia.features.achievements.queries import Member, Progress
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Button, Screen, button, choice_rows, in_rows, ticked
from tgmafia.telegram.request import Request
from tgmafia.texts import Html, Words, lines, paragraphs, plain, show_name

_LATEST, _BAR = 3, 5


class Pages:
    """Of one member, in one group."""

    def __init__(self, request: Request, words: Words, member: Member, name: str, title: str) -> None:
        self.member = member
        self._runtime, self._words = request.runtime, words
        self._entries = catalogue(request.runtime.packs)
        self._heading = words("achievements-title", name=show_name(name), group=show_name(title))

    async def overview(self) -> Screen:
        words, own = self._words, await collection_of(self._runtime, *self.member)
        progress = await queries.progress_of(self._runtime.db, self.member)
        counts, buttons = [], []
        for pack in dict.fromkeys(key.pack for key in self._entries):
            counts.append(self._count(pack, progress))
            buttons.append(self._button(plain(self._pack_name(pack)), Page.PACK, pack))
        latest = [marked(words, entry) for entry in own.earned[:_LATEST]]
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
            button(ticked(label, key == worn), TitleTap(group=group, user=user, code=title_code(key) if key else 0))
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
        name, about = marked(words, entry), entry.text(words.language, ".about")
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

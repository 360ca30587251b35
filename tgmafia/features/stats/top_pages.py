"""The pages of /top."""

from typing import Any

from aiogram.filters.callback_data import CallbackData

from tgmafia.engine import Pack
from tgmafia.features import money, seasons
from tgmafia.features.stats import queries
from tgmafia.features.stats.queries import Category, Leader
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Button, Keyboard, Screen, button, in_rows, keyboard, ticked
from tgmafia.telegram.request import Request
from tgmafia.texts import Html, Narrator, Words, lines, paragraphs, plain, show_name

CATEGORIES = "list"
"""The page that explains the categories."""

_PLACES, _BEST_IN_A_ROLE = 10, 3

_OF_MONEY = (Category.POINTS, Category.WEALTH)


class TopTap(CallbackData, prefix="top"):
    group: int
    rules: str = ""
    page: str = ""
    role: str = ""


async def top_screen(request: Request, words: Words, tap: TopTap, title: str) -> Screen:
    runtime = request.runtime
    periods = [_period_button(words, tap, period) for period in seasons.RANKED]
    if tap.page in seasons.RANKED:
        leaders = await seasons.ranking(runtime, words, tap.group, seasons.Period(tap.page))
        all_time = button(words.plain("button-top-all-time"), TopTap(group=tap.group, rules=tap.rules))
        heading = words("top-period-title", group=show_name(title))
        return paragraphs(heading, leaders, words("top-period-about")), [periods, [all_time]]
    played = [name for name in runtime.packs if await queries.was_played(runtime.db, tap.group, name)]
    here = [table.pack for table in request.tables.in_group(tap.group)]
    liked = [name for name in (*here, (await runtime.groups.settings(tap.group)).pack) if name in played]
    choices = [name for name in (tap.rules, *liked, *played, runtime.settings.default_pack) if name in runtime.packs]
    with_money = [name for name in choices if runtime.packs[name].starting_wallet is not None]
    rules = (with_money if tap.page in _OF_MONEY and with_money else choices)[0]
    excuse = words("top-no-money") if tap.page in _OF_MONEY and not with_money else None
    ranking = _Ranking(request, words, runtime.packs[rules], tap)
    heading = words("top-title", group=show_name(title), pack=ranking.narrator.words("pack"))
    others = [
        button(Words(words.language, runtime.packs[name]).plain("pack"), TopTap(group=tap.group, rules=name))
        for name in played
        if name != rules
    ]
    return paragraphs(heading, excuse, await ranking.text()), keyboard(*ranking.buttons(), *in_rows(others, 2), periods)


def _period_button(words: Words, tap: TopTap, period: str) -> Button:
    label = words.plain(f"top-name-{period}")
    return button(ticked(label, period == tap.page), TopTap(group=tap.group, rules=tap.rules, page=period))


def _place(leader: Leader, leaders: list[Leader]) -> str:
    """Equals share it."""
    place = 1 + sum(other.value > leader.value for other in leaders)
    return seasons.MEDALS[place] if leader.earns_medal and place in seasons.MEDALS else f"{place}."


class _Ranking:
    """One page of one pack's rankings."""

    def __init__(self, request: Request, words: Words, pack: Pack[Any], tap: TopTap) -> None:
        self.narrator = Narrator(pack, words.language)
        self._db, self._words, self._pack = request.runtime.db, words, pack
        self._group, self._role = tap.group, tap.role
        self._roles = [role.id for role in pack.roles]
        self._categories = [each for each in Category if pack.starting_wallet is not None or each not in _OF_MONEY]
        self._page = tap.page if tap.page in (CATEGORIES, *self._categories) else self._categories[0]
        if self._role and self._role not in self._roles:
            raise Denied("denied-expired")

    async def text(self) -> Html:
        words = self._words
        if self._page == CATEGORIES:
            return lines(*map(self._caption, self._categories), words("top-periods"))
        category = Category(self._page)
        if category is Category.ROLES and not self._role:
            return lines(self._caption(category), await self._best_in_each_role() or words("top-empty"))
        leaders = await self._leaders(category)
        rows = [self._line(_place(each, leaders), each, category) for each in leaders]
        caption = words("top-role", role=self.narrator.role(self._role)) if self._role else self._caption(category)
        return lines(caption, *rows or [words("top-empty")])

    def buttons(self) -> Keyboard:
        pages = [self._button(self._words.plain(f"top-name-{each}"), each) for each in self._categories]
        shown = self._roles if self._page == Category.ROLES else []
        roles = [self._button(plain(self.narrator.role(role)), Category.ROLES, role) for role in shown]
        return [*in_rows(pages, 3), *in_rows(roles, 2)]

    async def _leaders(self, category: Category) -> list[Leader]:
        if category not in _OF_MONEY:
            return await queries.leaders(self._db, category, self._group, self._pack.id, self._role, _PLACES)
        found = await money.richest(
            self._db, self._group, "wealth" if category is Category.WEALTH else "earned", _PLACES
        )
        return [Leader(name, amount, 0, earns_medal=amount > 0) for name, amount in found]

    async def _best_in_each_role(self) -> Html:
        rows: list[Html] = []
        for role in self._roles:
            leaders = await queries.leaders(self._db, Category.ROLES, self._group, self._pack.id, role, _BEST_IN_A_ROLE)
            best = [each for each in leaders if each.earns_medal and each.value == leaders[0].value]
            rows += (self._line(Html(f"{self.narrator.role(role)}:"), each, Category.ROLES) for each in best)
        return lines(*rows)

    def _caption(self, category: Category) -> Html:
        words = self._words
        return words("top-caption", name=words(f"top-name-{category}"), about=words(f"top-about-{category}"))

    def _line(self, place: str, leader: Leader, category: Category) -> Html:
        if category in _OF_MONEY:
            value = self._words("top-amount", amount=leader.value)
        elif category is Category.RATING:
            value = self._words("top-score", score=str(leader.value), games=leader.games)
        else:
            value = self._words("top-tally", wins=leader.value, games=leader.games)
        return self._words("top-line", place=place, name=show_name(leader.name), value=value)

    def _button(self, label: str, page: str, role: str = "") -> Button:
        is_open = (page, role) == (self._page, self._role)
        tap = TopTap(group=self._group, rules=self._pack.id, page=page, role=role)
        return button(ticked(label, is_open), tap)

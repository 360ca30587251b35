"""/season: the present season, past champions, and an admin's buttons."""

from enum import StrEnum

from aiogram.filters import CommandObject
from aiogram.filters.callback_data import CallbackData

from tgmafia.features.seasons import periods, queries, wording
from tgmafia.features.seasons.periods import Period
from tgmafia.features.seasons.queries import Season
from tgmafia.features.seasons.turning import Seasons, medallists
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Screen, button, keyboard
from tgmafia.telegram.own_groups import group_in_question, title_for_member
from tgmafia.telegram.request import Request
from tgmafia.texts import Words, is_said, lines, paragraphs, show_name

_SEASONS_ON_A_PAGE = 5


class Act(StrEnum):
    SHOW = "show"
    PAST = "past"
    NEW = "new"
    END = "end"
    MONTHLY = "monthly"
    MANUAL = "manual"


_TYPED = (Act.NEW, Act.MONTHLY, Act.MANUAL)


class SeasonTap(CallbackData, prefix="season"):
    group: int
    act: Act = Act.SHOW
    number: int = 0
    """The season that is to end, or the one before which the list of champions goes on."""


class SeasonHandlers:
    def __init__(self, seasons: Seasons) -> None:
        self._seasons = seasons

    async def command(self, _: object, request: Request, command: CommandObject) -> None:
        named = (act for act in _TYPED if is_said(command.args or "", f"season-word-{act}"))
        act = next(named, None) if command.args else Act.SHOW
        if act is None:
            raise Denied("denied-season-word")
        if found := await group_in_question(request, lambda group: SeasonTap(group=group, act=act)):
            group, title = found
            screen = await self._act(request, request.words, SeasonTap(group=group, act=act), title)
            request.reply(*screen, merge_key=f"season:{act}:{request.topic}")

    async def tap(self, _: object, request: Request, callback_data: SeasonTap) -> None:
        title = await title_for_member(request, callback_data.group)
        request.edit(*await self._act(request, await request.words_of_chat(), callback_data, title))

    async def _act(self, request: Request, words: Words, tap: SeasonTap, title: str) -> Screen:
        if tap.act not in (Act.SHOW, Act.PAST):
            await request.require_admin(tap.group)
        season = await self._seasons.present(tap.group, words.language)
        wanted = season._replace(language=words.language, topic=season.topic if request.is_private else request.topic)
        if tap.act is Act.PAST:
            return await _past(request, words, season, title, tap.number or season.number)
        if tap.act is Act.NEW:
            return await _question(request, words, season)
        if tap.act is Act.END:
            await self._seasons.begin_next(request.transaction, wanted._replace(number=tap.number))
        elif tap.act is not Act.SHOW:
            await self._seasons.set_monthly(request.transaction, wanted, is_on=tap.act is Act.MONTHLY)
        return await _overview(request, words, await self._seasons.present(tap.group, words.language), title)


async def _overview(request: Request, words: Words, season: Season, title: str) -> Screen:
    runtime, group = request.runtime, season.group
    if season.month is None:
        end, switch = words("season-manual"), Act.MONTHLY
    else:
        day, zone = periods.first_day_of(season.month + 1), await periods.zone_of(runtime, group)
        end, switch = words("season-monthly", day=wording.day_name(words, day), zone=zone.key), Act.MANUAL
    text = paragraphs(
        words("season-title", group=show_name(title)),
        await wording.ranking(runtime, words, group, Period.SEASON),
        end,
        wording.scoring_rules(words),
    )
    acts = [Act.PAST] * (season.number > 1) + [Act.NEW, switch]
    return text, [[button(words.plain(f"button-season-{act}"), SeasonTap(group=group, act=act))] for act in acts]


async def _question(request: Request, words: Words, season: Season) -> Screen:
    leaders = await medallists(request.runtime.db, season)
    if not leaders:
        raise Denied("denied-season-empty")
    end = SeasonTap(group=season.group, act=Act.END, number=season.number)
    answers = [
        button(words.plain("button-back"), SeasonTap(group=season.group)),
        button(words.plain("button-season-end"), end, "danger"),
    ]
    return paragraphs(words("season-ask", number=season.number), wording.placings(words, leaders)), [answers]


async def _past(request: Request, words: Words, season: Season, title: str, before: int) -> Screen:
    db, group = request.runtime.db, season.group
    zone = await periods.zone_of(request.runtime, group)
    shown = await queries.past_seasons(db, group, min(max(before, 0), season.number), _SEASONS_ON_A_PAGE)
    parts = []
    for past in shown:
        # One that ends at midnight does not cover the day that begins then.
        first, last = (periods.day_at(at, zone) for at in (past.began_at, max(past.ended_at - 1, past.began_at)))
        caption = words("season-past", number=past.number, days=wording.span(words, first, last, "yMMMd"))
        champions = wording.placings(words, await queries.champions_of(db, group, past.number))
        parts.append(lines(caption, champions or words("name-forgotten")))
    older = SeasonTap(group=group, act=Act.PAST, number=shown[-1].number) if shown and shown[-1].number > 1 else None
    buttons = [
        button(words.plain("button-back"), SeasonTap(group=group)),
        button(words.plain("button-season-older"), older) if older else None,
    ]
    return paragraphs(words("season-champions", group=show_name(title)), *parts), keyboard(buttons)

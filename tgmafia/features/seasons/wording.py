"""Rankings, champions and the rules of scoring in words."""

from collections.abc import Iterable
from datetime import date, timedelta

from babel.dates import format_date, format_interval, format_skeleton

from tgmafia.features.seasons import periods, queries, rules
from tgmafia.features.seasons.periods import Period
from tgmafia.features.seasons.queries import Board, Placing
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.texts import Html, Words, join, lines, paragraphs, show_name

_PLACES = 10


async def ranking(runtime: BaseRuntime, words: Words, group: int, period: Period) -> Html:
    season, zone = await queries.season_of(runtime.db, group), await periods.zone_of(runtime, group)
    today, number = periods.day_at(runtime.clock.now(), zone), season.number if season else 1
    if period is Period.WEEK:
        monday = periods.monday_of(today)
        caption = words("season-week", days=span(words, monday, monday + timedelta(6), "MMMd"))
    elif period is Period.MONTH:
        caption = words("season-month", month=format_date(today, "LLLL y", locale=words.locale))
    else:
        began = periods.day_at(season.began_at, zone) if season else today
        caption = words("season-since", number=number, day=day_name(words, began))
    leaders = await queries.leaders(runtime.db, Board(group, period, periods.numbers(today, number)[period]), _PLACES)
    return lines(caption, placings(words, leaders) or words("season-nobody"))


def placings(words: Words, listed: Iterable[Placing]) -> Html:
    return lines(
        *(
            words(
                "season-line",
                place=rules.MEDALS.get(each.place, f"{each.place}."),
                name=show_name(each.name) or words("name-blank"),
                points=each.points,
                wins=each.wins,
                games=each.games,
            )
            for each in listed
        )
    )


def season_over(words: Words, number: int, champions: Iterable[Placing]) -> Html:
    told = lines(words("season-over", number=number), placings(words, champions))
    return paragraphs(told, words("season-begun", number=number + 1))


def scoring_rules(words: Words) -> Html:
    return words("season-rules", games=rules.GAMES_A_DAY, seats=rules.FULL_TABLE, points=rules.SMALL_TABLE_POINTS)


async def standing(runtime: BaseRuntime, words: Words, group: int, user: int) -> Html:
    """A player's place in the present season, and his medals from past ones."""
    season = await queries.season_of(runtime.db, group)
    own = await queries.placing_of(runtime.db, season.board, user) if season else None
    won = await queries.places_won(runtime.db, group, user)
    medals = join(" ", (f"{medal}×{won.count(place)}" for place, medal in rules.MEDALS.items() if place in won))
    return lines(
        words("season-own", number=season.number, place=own.place, points=own.points) if season and own else None,
        words("season-medals", medals=medals) if won else None,
    )


def day_name(words: Words, day: date) -> str:
    return format_skeleton("MMMMd", day, locale=words.locale)


def span(words: Words, first: date, last: date, skeleton: str) -> str:
    return format_interval(first, last, skeleton, locale=words.locale)

"""When a daily phase closes: the night in the morning, the main vote in the evening, and the rest between."""

from collections.abc import Iterable
from datetime import datetime, time, timedelta
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from tgmafia.engine import Pack, Phase, has_ballot
from tgmafia.hosting.chats.groups import GroupSettings
from tgmafia.hosting.table import Table

HOUR = 3600
# A phase that would close sooner than this runs on to its next closing time.
_SHORTEST = 3 * HOUR
# A trial must leave most of the night to the night.
_AFTER_THE_VOTE = 2 * HOUR
# A closing hour before this one is late in the evening.
_DAWN = 4


class Round(NamedTuple):
    night: Phase
    day: tuple[Phase, ...]
    """From the night's end. The last is the main vote."""
    rest: tuple[Phase, ...]


def round_of(pack: Pack[Any]) -> Round | None:
    """The main vote is the first ballot, and the night the last phase of secret moves before it. Where nobody votes,
    the phase before the night stands for the vote."""
    phases = list(pack.phases)
    full = [phase for phase in phases if not (phase.brief or phase.roll_call)]
    vote = next((phase for phase in full if has_ballot(pack, phase.id)), None)
    secret = [phase for phase in full if phase.secret and not has_ballot(pack, phase.id)]
    earlier = [phase for phase in secret if vote and phases.index(phase) < phases.index(vote)]
    nights = [phase for phase in full if phase.id == "night"] or earlier or secret
    if not nights or len(full) < 2:
        return None
    night = nights[-1]
    following = phases[phases.index(night) + 1 :] + phases[: phases.index(night)]
    ballots = (phase for phase in following if phase in full and has_ballot(pack, phase.id))
    end = following.index(next(ballots, full[full.index(night) - 1])) + 1
    # Without a vote, whatever else comes before the night opens the game, and takes no part of a day.
    start = 0 if vote else end - 1
    return Round(night, tuple(following[start:end]), tuple(following[:start] + following[end:]))


def is_interlude(phase: Phase) -> bool:
    """Missing a roll call costs the seat, so it is never one; it ends as soon as all have answered."""
    return phase.brief and not phase.roll_call


def closing(table: Table, pack: Pack[Any], phase: Phase, now: float) -> float:
    settings, parts = table.settings, round_of(pack)
    morning, evening = _morning_and_evening(settings)
    if parts is None or morning == evening:
        return now + HOUR if is_interlude(phase) else next_closing(settings, now + _SHORTEST)
    # Hours that are close together shorten every phase, so that a round still fits into a day.
    daylight = (evening - morning) % 24 * HOUR
    by_day = min(_SHORTEST, daylight / (len(parts.day) + 1))
    by_night = min(_SHORTEST, (24 * HOUR - daylight) / (len(parts.rest) + 2))
    if is_interlude(phase):
        return now + min(HOUR, by_day if phase in parts.day else by_night)
    if phase == parts.night:
        return next_closing(settings, now + by_night, [morning])
    if phase in parts.day:
        return _share_of_the_day(settings, now, len(parts.day) - parts.day.index(phase), by_day)
    if phase.roll_call or (phase == pack.phases[0] and table.turn <= 1):
        # What opens the game lasts until its first day or night is due.
        return next_closing(settings, now + _SHORTEST, [morning if pack.phases[1] in parts.day else evening])
    soonest, dusk = now + min(_AFTER_THE_VOTE, by_night), next_closing(settings, now, [evening])
    # After a vote that ended early, the rest of the day is free.
    return max(soonest, dusk) if dusk < next_closing(settings, now, [morning]) else soonest


def closing_after_outage(table: Table, pack: Pack[Any], earliest: float) -> float:
    """The night and the main vote keep their own hours. Anything else takes the next."""
    parts, (morning, evening) = round_of(pack), _morning_and_evening(table.settings)
    own = {parts.night.id: [morning], parts.day[-1].id: [evening]} if parts else {}
    return next_closing(table.settings, earliest, own.get(table.game.phase, ()) if table.game else ())


def next_closing(settings: GroupSettings, earliest: float, hours: Iterable[int] = ()) -> float:
    """The first closing time from `earliest` on, by the group's wall clock, so daylight saving is followed."""
    zone, hours = ZoneInfo(settings.time_zone), tuple(hours) or settings.closing_hours
    today = datetime.fromtimestamp(earliest, zone).date()
    days = (today + timedelta(days=ahead) for ahead in range(3))
    closings = (datetime.combine(day, time(hour), zone).timestamp() for day in days for hour in hours)
    return min(each for each in closings if each >= earliest)


def _share_of_the_day(settings: GroupSettings, now: float, phases_left: int, least: float) -> float:
    end = next_closing(settings, now + least * phases_left, _morning_and_evening(settings)[1:])
    if phases_left == 1:
        return end
    earliest, latest = now + least, end - least * (phases_left - 1)
    even = now + (end - now) / phases_left
    # An hour that the group has set, or else a whole hour.
    wanted = next_closing(settings, earliest), end - round((end - even) / HOUR) * HOUR
    return next((each for each in wanted if earliest <= each <= latest), even)


def _morning_and_evening(settings: GroupSettings) -> tuple[int, int]:
    hours = sorted(settings.closing_hours, key=lambda hour: (hour - _DAWN) % 24)
    return hours[0], hours[-1]

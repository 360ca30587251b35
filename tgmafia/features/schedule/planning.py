"""/schedule, and choosing a time on buttons."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from aiogram.filters import CommandObject
from msgspec.structs import replace

from tgmafia.features.game import named_rules
from tgmafia.features.schedule import menus, plans, queries
from tgmafia.features.schedule.buttons import WhenTap
from tgmafia.features.schedule.changing import own_plan, require_planner
from tgmafia.features.schedule.items import Mail
from tgmafia.features.schedule.planner import Planner
from tgmafia.features.schedule.plans import Plan
from tgmafia.features.schedule.typed_times import read_time
from tgmafia.features.schedule.views import when
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.timing.pace import DAY
from tgmafia.telegram.request import Request
from tgmafia.texts import is_said, lines

_LONGEST_COMMAND, _MOST_WORDS_OF_RULES = 120, 6


async def schedule_command(planner: Planner, _: object, request: Request, command: CommandObject) -> None:
    runtime, group, words, typed = request.runtime, request.group, request.words, command.args or ""
    if not typed or is_said(typed, "schedule-words-list"):
        planned, settings = await queries.of_group(runtime.db, group), await runtime.groups.settings(group)
        screen = menus.overview(words, planned, anyone_plans=settings.anyone_opens)
        request.reply(*screen, merge_key=f"plans:{request.topic}")
        return
    await require_planner(request)
    if len(typed) > _LONGEST_COMMAND:
        raise Denied("denied-text-too-long", length=len(typed), limit=_LONGEST_COMMAND)
    rules, typed = await _split_off_rules(request, typed)
    reading = read_time(typed, runtime.clock.now(), await _group_zone(request), words)
    # A button has no room for rules or a zone.
    fits_buttons = not (rules or reading.has_own_zone)
    if len(reading.starts) == 1:
        plan = _new_plan(request, reading.starts[0], reading.zone, is_weekly=reading.is_weekly)
        await _add(planner, request, replace(plan, rules=rules, has_own_zone=reading.has_own_zone))
    elif reading.starts and fits_buttons:
        request.reply(
            words("schedule-which"), menus.choice_of_reading(words, reading.starts, is_weekly=reading.is_weekly)
        )
    elif reading.starts:
        request.reply(
            lines(words("schedule-unclear"), *(f"• {menus.short_time(words, each)}" for each in reading.starts))
        )
    elif reading.day and fits_buttons:
        tap = WhenTap(day=reading.day.toordinal(), is_weekly=reading.is_weekly or None)
        request.reply(*menus.choice_of_time(words, tap, _now_in(request, reading.zone)))
    else:
        raise Denied("schedule-no-hour")


async def when_tap(planner: Planner, _: object, request: Request, callback_data: WhenTap) -> None:
    tap, words = callback_data, await request.group_words()
    moved = await own_plan(request, tap.plan) if tap.plan else None
    await require_planner(request, moved)
    zone = moved.zone if moved else await _group_zone(request)
    if tap.day is None or tap.hour is None or tap.minute is None or tap.is_weekly is None:
        request.edit(*menus.choice_of_time(words, tap, _now_in(request, zone)))
        return
    starts = datetime.combine(date.fromordinal(tap.day), time(tap.hour, tap.minute))
    request.edit(words("schedule-planned", when=when(words, starts.replace(tzinfo=ZoneInfo(zone)))))
    if moved:
        await _move(planner, request, moved.id, starts)
    else:
        await _add(planner, request, _new_plan(request, starts, zone, is_weekly=tap.is_weekly))


def _new_plan(request: Request, starts: datetime, zone: str, *, is_weekly: bool) -> Plan:
    host, name = (request.user.id, request.name) if request.user else (None, "")
    return Plan(request.runtime.new_game_id(), *request.place, host, name, "", starts, zone, is_weekly=is_weekly)


async def _add(planner: Planner, request: Request, plan: Plan) -> None:
    runtime = request.runtime
    async with runtime.groups.lock(plan.group):
        if len(await queries.of_group(runtime.db, plan.group)) >= plans.MOST_PLANS:
            raise Denied("schedule-too-many", limit=plans.MOST_PLANS)
        planner.save(request.transaction, await _checked(request, plan))
        Mail(runtime, request.transaction, plan).show_card()
        await runtime.db.commit(request.transaction)


async def _move(planner: Planner, request: Request, plan_id: str, starts: datetime) -> None:
    async with request.runtime.groups.lock(request.group):
        plan = await own_plan(request, plan_id)
        await planner.move(request.transaction, plan, await _checked(request, replace(plan, starts=starts)))
        await request.runtime.db.commit(request.transaction)


async def _checked(request: Request, plan: Plan) -> Plan:
    now = request.runtime.clock.now()
    if plan.starts_at <= now:
        raise Denied("schedule-in-the-past", time=f"{_now_in(request, plan.zone):%H:%M}")
    if plan.starts_at > now + plans.MOST_DAYS_AHEAD * DAY:
        raise Denied("schedule-too-far")
    others = (other for other in await queries.of_group(request.runtime.db, plan.group) if other.id != plan.id)
    if any((other.topic, other.starts_at) == (plan.topic, plan.starts_at) for other in others):
        raise Denied("schedule-taken")
    return plans.with_first_step(plan, now)


async def _split_off_rules(request: Request, typed: str) -> tuple[str, str]:
    """A pack or a setup may be named before the time, or after it."""
    parts = typed.replace(", ", " ").split()
    for count in range(min(len(parts) - 1, _MOST_WORDS_OF_RULES), 0, -1):
        for named, rest in ((parts[-count:], parts[:-count]), (parts[:count], parts[count:])):
            if rules := await named_rules(request.runtime, request.group, " ".join(named), request.words.language):
                return rules.name, " ".join(rest)
    return "", typed


async def _group_zone(request: Request) -> str:
    return (await request.runtime.groups.settings(request.group)).time_zone


def _now_in(request: Request, zone: str) -> datetime:
    return datetime.fromtimestamp(request.runtime.clock.now(), ZoneInfo(zone))

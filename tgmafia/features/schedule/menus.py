"""The list of plans, the choice of a time, and what can be done with a plan."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from babel.dates import format_date

from tgmafia.features.game import Rules, rules_buttons
from tgmafia.features.schedule.buttons import PlanAct, PlanTap, WhenTap
from tgmafia.features.schedule.plans import Plan
from tgmafia.features.schedule.views import heading, plan_button, when
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.telegram.keyboards import Button, Keyboard, Screen, button, in_rows, keyboard
from tgmafia.telegram.wording import zone_label
from tgmafia.texts import Words, lines, paragraphs

_DAYS_OFFERED, _MINUTES = 8, (0, 15, 30, 45)


def overview(words: Words, plans: Sequence[Plan], *, anyone_plans: bool) -> Screen:
    def label(plan: Plan) -> str:
        return f"{'🔁' if plan.is_weekly else '🗓'} {short_time(words, plan.local)}"

    how = lines(words("schedule-how"), None if anyone_plans else words("schedule-admins-plan"))
    text = paragraphs(words("schedule-list" if plans else "schedule-none"), how)
    rows = [[button(label(plan), PlanTap(plan=plan.id, act=PlanAct.SHOW))] for plan in plans]
    return text, [*rows, [button(words.plain("schedule-button-new"), WhenTap())]]


def short_time(words: Words, local: datetime) -> str:
    return f"{_short_day(words, local)}, {local:%H:%M}"


def choice_of_time(words: Words, tap: WhenTap, now: datetime) -> Screen:
    """Asks for the first part that the tap lacks. `now` has the zone."""

    def choice(label: str, **chosen: int | None) -> Button:
        return button(label, tap.model_copy(update=chosen))

    def is_ahead(hour: int, minute: int) -> bool:
        return datetime.combine(day, time(hour, minute)) > now.replace(tzinfo=None)

    back = words.plain("button-back")
    if tap.day is None:
        days = [(now + timedelta(minutes=15)).date() + timedelta(days=ahead) for ahead in range(_DAYS_OFFERED)]
        names = {now.date(): words.plain("schedule-today"), now.date() + timedelta(1): words.plain("schedule-tomorrow")}
        choices = [choice(names.get(each) or _short_day(words, each), day=each.toordinal()) for each in days]
        menu = button(back, PlanTap(plan=tap.plan, act=PlanAct.MENU)) if tap.plan else None
        return words("schedule-ask-day"), keyboard(*in_rows(choices, 2), [menu])
    day = date.fromordinal(tap.day)
    ask_time = words("schedule-ask-time", day=_short_day(words, day), now=f"{now:%H:%M}", zone=zone_label(now))
    if tap.hour is None:
        hours = [choice(f"{hour:02}", hour=hour) for hour in range(24) if is_ahead(hour, _MINUTES[-1])]
        return ask_time, [*in_rows(hours, 6), [choice(back, day=None)]]
    if tap.minute is None:
        minutes = [choice(f"{tap.hour:02}:{each:02}", minute=each) for each in _MINUTES if is_ahead(tap.hour, each)]
        return ask_time, keyboard(minutes, [choice(back, hour=None)])
    start = datetime.combine(day, time(tap.hour, tap.minute), now.tzinfo)
    once, weekly = words.plain("schedule-button-once"), words.plain("schedule-button-weekly")
    rows = [[choice(once, is_weekly=False), choice(weekly, is_weekly=True)], [choice(back, minute=None)]]
    return words("schedule-ask-weekly", when=when(words, start)), rows


def choice_of_reading(words: Words, starts: Sequence[datetime], *, is_weekly: bool) -> Keyboard:
    taps = (WhenTap(day=each.toordinal(), hour=each.hour, minute=each.minute, is_weekly=is_weekly) for each in starts)
    return [[button(short_time(words, start), tap)] for start, tap in zip(starts, taps, strict=True)]


def plan_menu(words: Words, plan: Plan, rules: Rules) -> Screen:
    repeat = ("schedule-button-once", PlanAct.ONCE) if plan.is_weekly else ("schedule-button-weekly", PlanAct.WEEKLY)
    skip = PlanTap(plan=plan.id, act=PlanAct.SKIP, number=plan.starts.toordinal())
    return lines(heading(words, plan, rules), words("schedule-menu", when=when(words, plan.local))), keyboard(
        [
            button(words.plain("schedule-button-move"), WhenTap(plan=plan.id, is_weekly=plan.is_weekly)),
            plan_button(words, "schedule-button-rules", plan, PlanAct.ASK_RULES),
        ],
        [plan_button(words, repeat[0], plan, repeat[1])],
        [button(words.plain("schedule-button-skip"), skip) if plan.is_weekly else None],
        [
            plan_button(words, "schedule-button-cancel", plan, PlanAct.ASK_CANCEL),
            plan_button(words, "schedule-button-done", plan, PlanAct.DONE),
        ],
    )


async def choice_of_rules(runtime: BaseRuntime, words: Words, plan: Plan, page: int) -> Screen:
    rows = await rules_buttons(
        runtime,
        plan.group,
        words.language,
        page,
        pick=lambda code: PlanTap(plan=plan.id, act=PlanAct.RULES, number=code),
        turn=lambda to: PlanTap(plan=plan.id, act=PlanAct.ASK_RULES, number=to),
    )
    return words("schedule-ask-rules"), [*rows, [plan_button(words, "button-back", plan, PlanAct.MENU)]]


def cancelling(words: Words, plan: Plan) -> Screen:
    key = "schedule-ask-cancel-weekly" if plan.is_weekly else "schedule-ask-cancel"
    return words(key, when=when(words, plan.local)), [
        [
            plan_button(words, "button-back", plan, PlanAct.MENU),
            plan_button(words, "schedule-button-cancel", plan, PlanAct.CANCEL, "danger"),
        ]
    ]


def _short_day(words: Words, day: date) -> str:
    return format_date(day, words.plain("schedule-short-date-pattern"), words.locale)

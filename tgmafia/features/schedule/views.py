"""A plan's card, its reminders and its news."""

from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_date

from tgmafia.features.game import Rules, closed_call, join_button, rules_or_usual
from tgmafia.features.schedule import queries
from tgmafia.features.schedule.buttons import PlanAct, PlanTap
from tgmafia.features.schedule.items import Fate, PlanCard, PlannedLobbyMessage, PlanNews, PlanReminder
from tgmafia.features.schedule.plans import Plan
from tgmafia.telegram.keyboards import Button, Style, button
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.wording import countdown, deadline_line, zone_label
from tgmafia.texts import Html, Words, join, lines, paragraphs, show_name
from tgmafia.texts.names import listed_name

_MOST_NAMES = 40


def when(words: Words, local: datetime) -> Html:
    day = format_date(local, words.plain("schedule-date-pattern"), words.locale)
    return words("schedule-when", day=day, time=f"{local:%H:%M}", zone=zone_label(local))


def heading(words: Words, plan: Plan, rules: Rules) -> Html:
    return words("schedule-card-weekly" if plan.is_weekly else "schedule-card", rules=show_name(rules.title))


def plan_button(words: Words, key: str, plan: Plan, act: PlanAct, style: Style | None = None) -> Button:
    return button(words.plain(key), PlanTap(plan=plan.id, act=act), style)


async def card_view(context: RenderContext, item: PlanCard) -> Outgoing | None:
    runtime = context.runtime
    if not (plan := await queries.find(runtime.db, item.plan)):
        return None
    words = await _words(context, plan)
    names = [show_name(listed_name(name)) for name in (await queries.guests(runtime.db, plan)).values()]
    shown = join(", ", (*names[:_MOST_NAMES], "…" if names[_MOST_NAMES:] else None))
    rules = await rules_or_usual(runtime, plan.group, plan.rules, words.language)
    text = paragraphs(
        lines(
            heading(words, plan, rules),
            _capitalised(when(words, plan.local)),
            _countdown(words, plan),
        ),
        words("schedule-guests", count=len(names), names=shown) if names else words("schedule-no-guests"),
        words("schedule-zone-hint") if plan.zone == "UTC" and not plan.has_own_zone else None,
    )
    rows = [
        [
            plan_button(words, "schedule-button-come", plan, PlanAct.COME, "success"),
            plan_button(words, "schedule-button-away", plan, PlanAct.STAY_AWAY),
        ],
        [plan_button(words, "schedule-button-change", plan, PlanAct.OPEN_MENU)],
    ]
    return Outgoing(text, rows, topic=plan.topic)


async def reminder_view(context: RenderContext, item: PlanReminder) -> Outgoing | None:
    runtime, chat = context.runtime, context.address.chat_id or 0
    plan = await queries.find(runtime.db, item.plan)
    if not (plan and plan.starts_at == item.starts_at > runtime.clock.now()):
        return None
    words, guests = await _words(context, plan), await queries.guests(runtime.db, plan)
    if chat in guests:
        text = lines(words("schedule-reminder", group=show_name(plan.title)), _countdown(words, plan))
        return Outgoing(text, [[plan_button(words, "schedule-button-away", plan, PlanAct.STAY_AWAY)]])
    mentions = [
        Html('<a href="tg://user?id={}">🔔</a>\u00a0{}').format(user, show_name(listed_name(name)))
        for user, name in guests.items()
        if chat < 0 and not (await runtime.people.profile(user)).reachable
    ]
    text = lines(words("schedule-reminder-here", when=when(words, plan.local)), join(", ", mentions[:_MOST_NAMES]))
    return Outgoing(text, topic=plan.topic) if mentions else None


async def lobby_view(context: RenderContext, _: PlannedLobbyMessage) -> Outgoing | None:
    table, words = context.table, context.words
    if not table.in_lobby:
        return closed_call(context)
    text = lines(words("schedule-lobby", group=show_name(table.title)), deadline_line(table, words))
    return Outgoing(text, [[join_button(context.runtime, words, table)]])


async def news_view(context: RenderContext, item: PlanNews) -> Outgoing:
    chat = context.address.chat_id or 0
    own = (await context.runtime.people.profile(chat)).language if chat > 0 else None
    words = Words(own or item.language)
    text = words(
        f"schedule-news-{item.fate}", when=when(words, datetime.fromtimestamp(item.starts_at, ZoneInfo(item.zone)))
    )
    if chat > 0:
        return Outgoing(lines(words("schedule-in-group", group=show_name(item.title)), text))
    return Outgoing(text, topic=item.topic, silent=item.fate in (Fate.OPENED, Fate.MISSED))


async def _words(context: RenderContext, plan: Plan) -> Words:
    runtime, chat = context.runtime, context.address.chat_id or 0
    own = (await runtime.people.profile(chat)).language if chat > 0 else None
    return Words(own or (await runtime.groups.settings(plan.group)).language or plan.language)


def _countdown(words: Words, plan: Plan) -> Html:
    fallback = words("time-dated", date=f"{plan.local:%d.%m}", time=f"{plan.local:%H:%M}")
    moment = countdown(plan.starts_at, fallback)
    return words("schedule-opens", when=moment)


def _capitalised(text: Html) -> Html:
    return text[:1].upper() + text[1:]

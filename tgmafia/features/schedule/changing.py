"""The buttons of a plan's card and of its menu."""

from msgspec.structs import replace

from tgmafia.features.game import picked_rules, rules_or_usual
from tgmafia.features.schedule import menus, queries
from tgmafia.features.schedule.buttons import PlanAct, PlanTap
from tgmafia.features.schedule.items import Fate, Mail
from tgmafia.features.schedule.planner import Planner
from tgmafia.features.schedule.plans import Plan
from tgmafia.features.schedule.views import when
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Rank
from tgmafia.telegram.keyboards import Screen
from tgmafia.telegram.request import Request
from tgmafia.texts import Words, show_name

_FOR_ANYONE = (PlanAct.COME, PlanAct.STAY_AWAY, PlanAct.SHOW)


async def own_plan(request: Request, plan_id: str) -> Plan:
    """In a group, it must be that group's."""
    plan = await queries.find(request.runtime.db, plan_id)
    if plan is None or not (request.is_private or plan.group == request.group):
        raise Denied("schedule-gone")
    return plan


async def require_planner(request: Request, plan: Plan | None = None) -> None:
    """Whoever may open a game may plan one. Only he and the admins may change it."""
    if plan and not (request.user and request.user.id == plan.host_id):
        await request.require_admin(request.group)
    await request.require_opener(request.group)
    request.is_for_all = True


async def plan_tap(planner: Planner, _: object, request: Request, callback_data: PlanTap) -> None:
    runtime, tap = request.runtime, callback_data
    plan = await own_plan(request, tap.plan)
    if tap.act not in _FOR_ANYONE:
        await require_planner(request, plan)
    elif (
        request.is_private
        and tap.act is not PlanAct.STAY_AWAY
        and not await request.member(plan.group, request.user_id)
    ):
        raise Denied("denied-not-a-member")
    async with runtime.groups.lock(plan.group):
        plan = await own_plan(request, tap.plan)
        await (_answer(request, plan, tap.act) if tap.act in _FOR_ANYONE else _manage(planner, request, plan, tap))
        await runtime.db.commit(request.transaction)


async def _answer(request: Request, plan: Plan, act: PlanAct) -> None:
    runtime, words = request.runtime, request.words
    mail = Mail(runtime, request.transaction, plan)
    if act is PlanAct.SHOW:
        mail.show_card(Rank.REPLY, fresh=True)
        request.toast(words.plain("schedule-shown"))
        return
    if act is PlanAct.COME:
        queries.add_guest(request.transaction, plan, request.user_id, request.name, runtime.clock.now())
        key = "schedule-coming" if request.profile.reachable else "schedule-coming-unreachable"
        request.toast(words.plain(key, when=when(words, plan.local)))
    else:
        queries.remove_guest(request.transaction, plan, request.user_id)
        request.toast(words.plain("schedule-not-coming"))
        if request.is_private:
            request.edit(words("schedule-not-coming"))
    if (act is PlanAct.COME) != (request.user_id in await queries.guests(runtime.db, plan)):
        mail.show_card(Rank.REFRESH)


async def _manage(planner: Planner, request: Request, plan: Plan, tap: PlanTap) -> None:
    runtime, words = request.runtime, await request.group_words()
    match tap.act:
        case PlanAct.OPEN_MENU:
            request.reply(*await _menu(request, words, plan))
        case PlanAct.ASK_RULES:
            request.edit(*await menus.choice_of_rules(runtime, words, plan, tap.number))
        case PlanAct.ASK_CANCEL:
            request.edit(*menus.cancelling(words, plan))
        case PlanAct.DONE:
            request.edit(words("schedule-planned", when=when(words, plan.local)))
        case PlanAct.SKIP if tap.number != plan.starts.toordinal() or not plan.is_weekly:
            raise Denied("denied-outdated")
        case PlanAct.SKIP | PlanAct.CANCEL:
            request.edit(words(f"schedule-after-{tap.act}", name=show_name(request.name)))
            await planner.close(request.transaction, plan, Fate.CANCELLED, for_good=tap.act is PlanAct.CANCEL)
        case _:
            changed = await _changed(request, words, plan, tap)
            await planner.move(request.transaction, plan, changed)
            request.edit(*await _menu(request, words, changed))


async def _changed(request: Request, words: Words, plan: Plan, tap: PlanTap) -> Plan:
    if tap.act is PlanAct.RULES:
        return replace(plan, rules=(await picked_rules(request.runtime, plan.group, words.language, tap.number)).name)
    return replace(plan, is_weekly=tap.act is PlanAct.WEEKLY) if tap.act in (PlanAct.WEEKLY, PlanAct.ONCE) else plan


async def _menu(request: Request, words: Words, plan: Plan) -> Screen:
    return menus.plan_menu(words, plan, await rules_or_usual(request.runtime, plan.group, plan.rules, words.language))

"""/schedule: games at a set time, whose lobbies open by themselves."""

from functools import partial

from aiogram import Router
from aiogram.filters import Command

from tgmafia.features.game import table_with_rules
from tgmafia.features.schedule import changing, items, planning, upkeep, views
from tgmafia.features.schedule.buttons import PlanTap, WhenTap
from tgmafia.features.schedule.planner import Planner
from tgmafia.features.schedule.queries import first_due_at
from tgmafia.hosting.lobby import calls
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Menu, Runtime, Section

__all__ = ["feature", "first_due_at"]


def feature(runtime: Runtime) -> Feature:
    planner, router = Planner(runtime.tables, partial(table_with_rules, runtime)), Router(name="schedule")
    router.message(Command("schedule", ignore_case=True))(partial(planning.schedule_command, planner))
    router.callback_query(WhenTap.filter())(partial(planning.when_tap, planner))
    router.callback_query(PlanTap.filter())(partial(changing.plan_tap, planner))
    return Feature(
        [router],
        {"schedule": Menu.GROUP},
        views={
            items.PlanCard: views.card_view,
            items.PlanReminder: views.reminder_view,
            items.PlannedLobbyMessage: views.lobby_view,
            items.PlanNews: views.news_view,
        },
        observers=[partial(calls.keep_true, items.PlannedLobbyMessage())],
        gate=upkeep.follow_group,
        forget=partial(upkeep.remove_user, runtime),
        prepare=planner.prepare,
        background=planner.run,
        is_idle=planner.is_idle,
        section=Section.CLUB,
    )

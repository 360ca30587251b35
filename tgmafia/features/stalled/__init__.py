"""Games that cannot go on: their pack is missing or fails, or the bot cannot write where they are played."""

from functools import partial

from aiogram import F, Router
from aiogram.filters import Command

from tgmafia.features.stalled import handlers, limits, startup, unreachable
from tgmafia.features.stalled.ending import RetireMessageJob, end_game, retire_message
from tgmafia.features.stalled.notices import StalledTap
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Runtime

__all__ = ["end_game", "feature"]


def feature(runtime: Runtime) -> Feature:
    router = Router(name="stalled")
    router.message(Command("stopgame", ignore_case=True), handlers.has_no_healthy_game_here)(handlers.stop_game)
    router.message(Command("stopgame", ignore_case=True), handlers.is_nameless_stop)(handlers.ask_who_stops)
    router.message(F.chat.type == "private", handlers.asks_about_unloaded_game)(handlers.explain)
    router.callback_query(StalledTap.filter())(handlers.stalled_tap)
    return Feature(
        [router],
        jobs={RetireMessageJob: retire_message},
        triage=unreachable.is_topic_closed_or_reopened,
        gate=unreachable.follow_right_to_write,
        refused=partial(unreachable.note_refusal, runtime),
        prepare=partial(startup.review_games, runtime),
        background=partial(limits.keep_ending_pauses, runtime),
    )

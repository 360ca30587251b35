"""Table talk: /say, hearing what people type, computer players' lines, and how well those play."""

from functools import partial

from aiogram import Router
from aiogram.filters import Command

from tgmafia.features.talk import allies, hearing, levels, reactions, saying, views, wordings
from tgmafia.features.talk.allies import tell_computer_allies
from tgmafia.features.talk.hearing import QUOTING, addressee_in, take_and_react
from tgmafia.features.talk.levels import level_buttons
from tgmafia.features.talk.reactions import UNDERSTOOD
from tgmafia.features.talk.saying import say_button
from tgmafia.hosting.outbox.items import TalkMessage
from tgmafia.hosting.play.talk.people import hear_last_words
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Menu, Runtime

__all__ = [
    "QUOTING",
    "UNDERSTOOD",
    "addressee_in",
    "feature",
    "level_buttons",
    "say_button",
    "take_and_react",
    "tell_computer_allies",
]


def feature(runtime: Runtime) -> Feature:
    router = Router(name="talk")
    router.message(Command("say", ignore_case=True))(saying.say_command)
    router.message(hearing.heard_in)(hearing.take_line)
    router.callback_query(saying.SayTap.filter())(saying.say_tap)
    router.callback_query(levels.LevelTap.filter())(levels.level_tap)
    return Feature(
        [router],
        {"say": Menu.GROUP | Menu.PRIVATE},
        views={TalkMessage: views.talk_view},
        jobs={reactions.ReactJob: reactions.react, allies.InstructJob: allies.instruct_allies},
        observers=[wordings.carry_over, hear_last_words, partial(hearing.compile_ahead, set())],
        forget=wordings.forget,
        buttons={"lobby": levels.lobby_buttons, "phase": saying.phase_buttons},
        triage=partial(hearing.keep_statements, runtime),
    )

"""The game itself in Telegram: the lobby, moves, the ballot and the result."""

from functools import partial

from aiogram import F, Router
from aiogram.filters import Command, CommandStart

from tgmafia.features.game import (
    ballot_handlers,
    card_handlers,
    hurry,
    lobby_handlers,
    lookup_handlers,
    panel_handlers,
    typed_words,
)
from tgmafia.features.game.buried_panels import keep_panel_last, resend_panel
from tgmafia.features.game.buttons import (
    AlliesTap,
    BallotTap,
    DigestTap,
    FullRoleTap,
    HurryTap,
    LobbyTap,
    MyPanelTap,
    PanelTap,
    RematchTap,
    ShortcutTap,
)
from tgmafia.features.game.daylight import Daylight, ends_at_dawn, follow_daylight, is_dark
from tgmafia.features.game.durations import parse_duration
from tgmafia.features.game.finding_handlers import find_ballot, find_lobby
from tgmafia.features.game.items import GroupPanelMessage, ResendPanelJob
from tgmafia.features.game.known_roles import unrevealed_roles
from tgmafia.features.game.lobby_handlers import join, require_good_standing
from tgmafia.features.game.lookup_handlers import show_players
from tgmafia.features.game.opening_handlers import new_game, open_game, rematch
from tgmafia.features.game.panel_updates import PanelUpdater
from tgmafia.features.game.resending import Resender
from tgmafia.features.game.rules_by_name import (
    Rules,
    named_rules,
    picked_rules,
    rules_buttons,
    rules_or_usual,
    table_with_rules,
)
from tgmafia.features.game.text_handlers import table_for_text, write
from tgmafia.features.game.typed_words import take_held_words
from tgmafia.features.game.views import lobby, notices, panel, phase, result, status
from tgmafia.features.game.views.card import card_view, digest_buttons
from tgmafia.features.game.views.facts import private_facts
from tgmafia.features.game.views.lobby import closed_call, join_button, leave_button
from tgmafia.features.game.views.navigation import my_panel_button, onward_buttons
from tgmafia.features.game.views.panel import move_screen
from tgmafia.features.game.views.phase import tally
from tgmafia.features.game.views.result import result_message
from tgmafia.hosting.lobby import last_call, removals
from tgmafia.hosting.outbox import items
from tgmafia.hosting.play.computers import heed_people
from tgmafia.hosting.timing.voting import close_when_all_have_voted
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.links import JOIN
from tgmafia.telegram.runtime import Menu, Runtime
from tgmafia.telegram.sending.allowances import Priority

__all__ = [
    "AlliesTap",
    "BallotTap",
    "Daylight",
    "HurryTap",
    "Rules",
    "card_view",
    "closed_call",
    "digest_buttons",
    "ends_at_dawn",
    "feature",
    "is_dark",
    "join",
    "join_button",
    "keep_panel_last",
    "leave_button",
    "move_screen",
    "my_panel_button",
    "named_rules",
    "open_game",
    "parse_duration",
    "picked_rules",
    "private_facts",
    "require_good_standing",
    "result_message",
    "rules_buttons",
    "rules_or_usual",
    "show_players",
    "table_with_rules",
    "take_held_words",
    "tally",
    "unrevealed_roles",
]


def feature(runtime: Runtime) -> Feature:
    updater = PanelUpdater(
        lambda calls: runtime.scheduler.room(Priority.ATMOSPHERE) >= calls,
        lambda chat: runtime.last_messages.get(chat, 0),
    )
    resender = Resender(runtime)
    in_group = ("newgame", "begin", "addbot", "extend", "leave", "stopgame", "players")
    return Feature(
        [_lobby_router(resender), _play_router()],
        dict.fromkeys(in_group, Menu.GROUP)
        | dict.fromkeys(("join", "vote"), Menu.GROUP | Menu.PRIVATE)
        | {"role": Menu.PRIVATE},
        views={
            items.CardMessage: card_view,
            items.FarewellMessage: result.farewell_view,
            items.LobbyMessage: lobby.lobby_view,
            items.NewsMessage: phase.news_view,
            items.Notice: notices.notice_view,
            items.PanelMessage: panel.panel_view,
            items.PhaseMessage: phase.phase_view,
            items.ReminderMessage: notices.reminder_view,
            items.ResultMessage: result.result_view,
            items.StatusMessage: status.status_view,
            items.UnusedWordsMessage: notices.unused_words_view,
            GroupPanelMessage: panel.group_panel_view,
        },
        jobs={ResendPanelJob: partial(resend_panel, updater)},
        observers=[
            follow_daylight,
            removals.keep_out,
            last_call.follow_deadline,
            resender.observe,
            heed_people,
            close_when_all_have_voted,
            hurry.forget_vacated,
            typed_words.give_back_unused,
            updater.observe,
        ],
        triage=resender.count_talk,
        background=resender.run,
        buttons={"private": onward_buttons},
        leading=("newgame", "join", "vote", "role"),
    )


def _lobby_router(resender: Resender) -> Router:
    router, handlers = Router(name="lobby"), lobby_handlers
    router.message(Command("newgame", "game", "startgame", ignore_case=True))(partial(new_game, resender))
    router.message(Command("join", ignore_case=True))(partial(find_lobby, resender))
    router.message(Command("vote", ignore_case=True))(partial(find_ballot, resender))
    router.message(Command("begin", "go", "forcestart", ignore_case=True))(handlers.begin)
    router.message(F.chat.type != "private", CommandStart(ignore_case=True, magic=~F.args))(handlers.begin)
    router.message(F.chat.type == "private", CommandStart(magic=F.args.startswith(JOIN)))(handlers.join_by_link)
    router.message(Command("addbot", ignore_case=True))(handlers.add_computers)
    router.message(Command("extend", ignore_case=True))(handlers.extend)
    router.message(Command("leave", ignore_case=True))(handlers.leave)
    router.message(Command("stopgame", ignore_case=True))(handlers.stop_game)
    router.callback_query(LobbyTap.filter())(handlers.lobby_tap)
    router.callback_query(RematchTap.filter())(partial(rematch, resender))
    return router


def _play_router() -> Router:
    router, panels = Router(name="play"), panel_handlers
    router.message(Command("role", ignore_case=True))(lookup_handlers.show_role)
    router.message(Command("players", ignore_case=True))(show_players)
    router.message(F.chat.type == "private", F.text, ~F.text.regexp(r"\s*[/!]"), table_for_text)(write)
    router.callback_query(PanelTap.filter())(panels.panel_tap)
    router.callback_query(MyPanelTap.filter())(panels.my_panel_tap)
    router.callback_query(BallotTap.filter())(ballot_handlers.ballot_tap)
    router.callback_query(HurryTap.filter())(ballot_handlers.hurry_tap)
    router.callback_query(DigestTap.filter())(lookup_handlers.digest_tap)
    router.callback_query(FullRoleTap.filter())(card_handlers.full_role_tap)
    router.callback_query(ShortcutTap.filter())(card_handlers.shortcut_tap)
    return router

"""The game itself in Telegram: the lobby, moves, the ballot and the result."""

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
from tgmafia.features.game.following import Follower
from tgmafia.features.game.items import GroupPanelMessage
from tgmafia.features.game.lobby_handlers import join, open_game
from tgmafia.features.game.lookup_handlers import show_players
from tgmafia.features.game.typed_words import take_held_words
from tgmafia.features.game.views import lobby, notices, panel, phase, result, status
from tgmafia.features.game.views.card import card_view
from tgmafia.features.game.views.ways import way_on
from tgmafia.hosting.outbox import items
from tgmafia.hosting.play.computers import heed_people
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.links import JOIN
from tgmafia.telegram.runtime import Menu, Runtime
from tgmafia.telegram.sending.allowances import Priority

__all__ = [
    "AlliesTap",
    "BallotTap",
    "HurryTap",
    "card_view",
    "feature",
    "join",
    "open_game",
    "show_players",
    "take_held_words",
]


def feature(runtime: Runtime) -> Feature:
    follower = Follower(
        lambda calls: runtime.scheduler.room(Priority.ATMOSPHERE) >= calls,
        lambda chat: runtime.last_messages.get(chat, 0),
    )
    in_group = ("newgame", "begin", "addbot", "extend", "leave", "stopgame", "players")
    return Feature(
        [_lobby_router(), _play_router()],
        dict.fromkeys(in_group, Menu.GROUP) | {"role": Menu.PRIVATE},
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
        observers=[heed_people, hurry.forget_vacated, typed_words.give_back_unused, follower.observe],
        buttons={"private": way_on},
    )


def _lobby_router() -> Router:
    router, handlers = Router(name="lobby"), lobby_handlers
    router.message(Command("newgame", "game", "startgame", ignore_case=True))(handlers.new_game)
    router.message(Command("begin", "go", "forcestart", ignore_case=True))(handlers.begin)
    router.message(F.chat.type != "private", CommandStart(ignore_case=True, magic=~F.args))(handlers.begin_by_start)
    router.message(F.chat.type == "private", CommandStart(magic=F.args.startswith(JOIN)))(handlers.join_by_link)
    router.message(Command("addbot", ignore_case=True))(handlers.add_computers)
    router.message(Command("extend", ignore_case=True))(handlers.extend)
    router.message(Command("leave", ignore_case=True))(handlers.leave)
    router.message(Command("stopgame", ignore_case=True))(handlers.stop_game)
    router.callback_query(LobbyTap.filter())(handlers.lobby_tap)
    router.callback_query(RematchTap.filter())(handlers.rematch)
    return router


def _play_router() -> Router:
    router, panels = Router(name="play"), panel_handlers
    router.message(Command("role", ignore_case=True))(lookup_handlers.show_role)
    router.message(Command("players", ignore_case=True))(show_players)
    router.message(F.chat.type == "private", F.text, ~F.text.regexp(r"\s*[/!]"), panels.table_for_text)(panels.write)
    router.callback_query(PanelTap.filter())(panels.panel_tap)
    router.callback_query(MyPanelTap.filter())(panels.my_panel_tap)
    router.callback_query(BallotTap.filter())(ballot_handlers.ballot_tap)
    router.callback_query(HurryTap.filter())(ballot_handlers.hurry_tap)
    router.callback_query(DigestTap.filter())(lookup_handlers.digest_tap)
    router.callback_query(FullRoleTap.filter())(card_handlers.full_role_tap)
    router.callback_query(ShortcutTap.filter())(card_handlers.shortcut_tap)
    return router

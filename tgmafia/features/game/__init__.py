"""The game itself in Telegram: the lobby, moves, the ballot and the result."""

from aiogram import F, Router
from aiogram.filters import Command, CommandStart

from tgmafia.features.game import hurry, lobby_handlers, lookup_handlers, move_handlers
from tgmafia.features.game.buttons import BallotTap, DigestTap, HurryTap, LobbyTap, PanelTap, RematchTap
from tgmafia.features.game.lobby_handlers import join, open_game
from tgmafia.features.game.lookup_handlers import show_players
from tgmafia.features.game.views import lobby, notices, panel, phase, result, status
from tgmafia.features.game.views.card import card_view
from tgmafia.hosting.outbox import items
from tgmafia.hosting.play.computers import heed_people
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.links import JOIN
from tgmafia.telegram.runtime import Menu, Runtime

__all__ = ["BallotTap", "HurryTap", "card_view", "feature", "join", "open_game", "show_players"]


def feature(_: Runtime) -> Feature:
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
        },
        observers=[heed_people, hurry.forget_vacated],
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
    router, moves = Router(name="play"), move_handlers
    router.message(Command("role", ignore_case=True))(lookup_handlers.show_role)
    router.message(Command("players", ignore_case=True))(show_players)
    router.message(F.chat.type == "private", F.text, ~F.text.regexp(r"\s*[/!]"), moves.table_awaiting_text)(moves.write)
    router.callback_query(PanelTap.filter())(moves.panel_tap)
    router.callback_query(BallotTap.filter())(moves.ballot_tap)
    router.callback_query(HurryTap.filter())(moves.hurry_tap)
    router.callback_query(DigestTap.filter())(lookup_handlers.digest_tap)
    return router

"""/tournament: a named series of games, with sign-up, seats in turn and a points table."""

from functools import partial

from aiogram import F, Router
from aiogram.filters import Command

from tgmafia.features.tournament import (
    deeds,
    entering,
    founding,
    games,
    items,
    picture,
    record,
    running,
    stopping,
    views,
)
from tgmafia.features.tournament.buttons import (
    SIGN_UP_LINK,
    Act,
    CorrectionTap,
    NewTournamentTap,
    StopTap,
    TournamentTap,
)
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.links import start_link_filter
from tgmafia.telegram.runtime import Menu, Runtime, Section


def feature(runtime: Runtime) -> Feature:
    router = Router(name="tournament")
    router.message(Command("tournament", "tournaments", ignore_case=True))(founding.tournament_command)
    router.message(F.chat.type == "private", start_link_filter(SIGN_UP_LINK))(entering.sign_up)
    router.callback_query(NewTournamentTap.filter())(founding.new_tap)
    router.callback_query(TournamentTap.filter(F.act.in_({Act.SHOW, Act.RECORD, Act.WITHDRAW})))(running.public_tap)
    router.callback_query(TournamentTap.filter(F.act.in_({Act.START, Act.NEXT})))(running.game_tap)
    router.callback_query(TournamentTap.filter(F.act == Act.AGREE))(deeds.agree_tap)
    router.callback_query(TournamentTap.filter())(running.admin_tap)
    router.callback_query(CorrectionTap.filter())(record.correction_tap)
    router.message(Command("stopgame", ignore_case=True), stopping.own_game)(stopping.warn)
    router.callback_query(StopTap.filter())(stopping.stop_tap)
    return Feature(
        [router],
        {"tournament": Menu.GROUP},
        views={
            items.SignUpCard: views.card_view,
            items.StandingsMessage: views.standings_view,
            items.TurnMessage: views.turn_view,
        },
        jobs={items.StandingsPictureJob: picture.send_picture},
        observers=[games.follow_game],
        gate=entering.follow_group,
        forget=partial(entering.forget, runtime),
        section=Section.CLUB,
    )

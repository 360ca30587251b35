"""An admin who is an entrant cannot improve his own result alone."""

import pytest

from tests.bot.texts import text
from tests.features.tournament.cups import AGREE, MANAGE, NEXT, START, STOP, announce, choose, points, stored, town_wins
from tgmafia.features.tournament.buttons import Act, TournamentTap
from tgmafia.features.tournament.model import Stage

CORRECT, CONFIRM, END = text("tournament-button-correct"), text("button-confirm"), text("tournament-button-end")
NOT_YOURS, LAPSED = text("tournament-not-yours-to-agree"), text("tournament-proposal-lapsed")


@pytest.mark.parametrize("has_second_admin", [False, True])
async def test_a_correction_in_his_favour_waits_for_someone_who_gains_nothing(club, seat_roles, has_second_admin):
    seat_roles("don citizen citizen citizen")
    ann, bo, cy, _, outsider, _ = club.people
    await announce(club, club.people[:4], games=1)
    await choose(club, START)
    await town_wins(club)
    forged = TournamentTap(tournament=(await stored(club)).id, act=Act.AGREE).pack()
    assert text("denied-outdated").is_in(await bo.forge(club.last(club.group, button=MANAGE), forged))

    await choose(club, MANAGE, CORRECT, "1", "Ann", "Bo", CONFIRM)
    proposal = club.last(club.group, button=AGREE)
    agreeing = proposal.buttons[0].callback_data
    await club.restart()
    for person in (ann, cy, outsider):
        assert NOT_YOURS.is_in(await choose(club, AGREE, by=person))
    assert await points(club) == {"Ann": 0, "Bo": 3, "Cy": 3, "Di": 3}

    if has_second_admin:
        ann.moderate(club.group).promote(outsider)
    await choose(club, AGREE, by=outsider if has_second_admin else bo)
    assert await points(club) == {"Ann": 3, "Bo": 0, "Cy": 3, "Di": 3}
    assert LAPSED.is_in(await bo.forge(proposal, agreeing))
    await choose(club, text("tournament-button-record"))
    record = club.last(club.group, text("tournament-record"))
    assert text("tournament-note-to-correct", number=1).is_in(record)
    assert text("tournament-note-agreed").is_in(record)


async def test_the_leader_can_neither_end_it_nor_take_out_a_rival_alone(open_club, seat_roles):
    seat_roles("citizen don citizen citizen")
    club = await open_club(people=4)
    _, bo, cy, _ = club.people
    await announce(club, club.people, games=2)
    await choose(club, START)
    await town_wins(club)
    await choose(club, MANAGE, text("tournament-button-entrants"), "Di")
    assert len((await stored(club)).active) == 4
    await choose(club, AGREE, by=cy)
    assert len((await stored(club)).active) == 3

    await choose(club, MANAGE, END, END)
    assert NOT_YOURS.is_in(await choose(club, AGREE))
    assert (await stored(club)).stage is Stage.RUNNING
    await choose(club, AGREE, by=bo)
    assert (await stored(club)).stage is Stage.OVER


@pytest.mark.parametrize(("insists", "earned"), [(True, 0), (False, 3)])
async def test_a_player_leaves_a_stop_to_another_admin_or_forfeits_the_replay(club, seat_roles, insists, earned):
    seat_roles("citizen don citizen citizen")
    ann, referee = club.owner, club.people[-1]
    await announce(club, club.people[:4], games=1)
    await choose(club, START)
    await club.say(ann, "/begin")
    for answers in (await club.whisper(ann, "/stopgame"), await club.say(ann, "/stopgame", anonymously=True)):
        assert text("tournament-ask-stop").is_in(answers[0])
    await club.say(ann, "/stopgame")
    assert text("denied-host-only").is_in(await choose(club, STOP, by=referee))
    assert club.table.is_running

    ann.moderate(club.group).promote(referee)
    await choose(club, STOP, by=ann if insists else referee)
    await choose(club, NEXT)
    assert bool(club.all_with(ann.private, text("tournament-forfeited-game"))) == insists
    seated = club.last(ann.private, text("tournament-seated"))
    await town_wins(club)
    assert await points(club) == {"Ann": earned, "Bo": 0, "Cy": 3, "Di": 3}
    await club.flush()
    assert text("lobby-call-begun").is_in(seated)

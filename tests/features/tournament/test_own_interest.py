"""An admin who is an entrant cannot improve his own result alone."""

import pytest

from tests.bot.texts import text
from tests.features.tournament.cups import AGREE, MANAGE, NEXT, START, STOP, announce, choose, points, stored, town_wins
from tgmafia.features.tournament.buttons import Act, TournamentTap
from tgmafia.features.tournament.model import Stage

CORRECT, CONFIRM, END = text("tournament-button-correct"), text("button-confirm"), text("tournament-button-end")
NOT_YOURS, LAPSED = text("tournament-not-yours-to-agree"), text("tournament-proposal-lapsed")
PLAYING_ANN = text("tournament-playing-admin", name="Ann")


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


async def record(club):
    await choose(club, text("tournament-button-record"))
    return club.last(club.group, text("tournament-record"))


async def kick(club, victim):
    *_, said = await club.say(victim, "/players")
    await club.say(club.owner, "/kick", reply_to=club.group.history[said.id - 1])


@pytest.mark.parametrize(("rival", "earned"), [(1, 3), (2, 0)])
async def test_a_rival_whom_a_losing_admin_puts_out_fares_as_his_side_does(open_club, seat_roles, rival, earned):
    seat_roles("citizen mafioso citizen don citizen citizen citizen")
    club = await open_club(people=7)
    await announce(club, club.people, games=1)
    await choose(club, START)
    await club.say(club.owner, "/begin")
    await kick(club, club.people[rival])
    for person in club.people[4:]:
        await club.whisper(person, "/leave")
    await club.whisper(club.people[2], "/leave")
    while club.table:
        await club.skip()
    scored = await points(club)
    assert (scored["Ann"], scored["Di"], scored[club.people[rival].name]) == (0, 3, earned)
    assert text("tournament-note-steered", admin=PLAYING_ANN, number=1).is_in(await record(club))


@pytest.mark.parametrize("is_thrown_out", [True, False])
async def test_throwing_a_rival_out_of_the_group_is_on_the_record(club, is_thrown_out):
    await announce(club, club.people[:5], games=2)
    await choose(club, START)
    await town_wins(club)
    rival = club.people[4]
    if is_thrown_out:
        club.owner.moderate(club.group).ban(rival)
    else:
        rival.leave(club.group)
    await club.settle()
    assert len((await stored(club)).active) == 4
    assert text("tournament-note-removed", admin=PLAYING_ANN, after="Ed").is_in(await record(club)) == is_thrown_out

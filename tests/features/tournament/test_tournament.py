"""/tournament."""

from collections import Counter
from io import BytesIO

import pytest
from PIL import Image

from tests.bot.playing import play_to_the_end
from tests.bot.texts import text
from tests.features.forget.test_forget import tables_that_mention
from tests.features.tournament.cups import (
    MANAGE,
    NEXT,
    SIGN_UP,
    START,
    STOP,
    announce,
    choose,
    pictures,
    points,
    stored,
    town_wins,
)
from tgmafia.features.game.buttons import LobbyAct, LobbyTap
from tgmafia.packs import installed_packs

JOIN, RECORD, END = text("button-join"), text("tournament-button-record"), text("tournament-button-end")


def seated(club):
    return [person for person in club.people if club.seat(person)]


async def test_six_at_tables_of_four_play_twice_each_through_an_upgrade_and_restarts(open_club):
    club = await open_club(kind="group")
    await announce(club, club.people, seats=4)
    await club.upgrade()
    assert text("tournament-length", games=3).is_in(club.last(club.group, button=START))
    assert text("denied-admins-only").is_in(await choose(club, START, by=club.people[1]))
    games, wins = Counter(), Counter()
    for number, label in enumerate((START, NEXT, NEXT), 1):
        assert not pictures(club)
        await choose(club, label)
        assert club.last(seated(club)[0].private, text("tournament-game", name="Winter Cup", number=number, games=3))
        await club.restart()
        players, winners = await town_wins(club)
        games.update(players)
        wins.update(winners)
        table = club.last(club.group, text("tournament-legend"))
        assert table.id > club.last(club.group, "#mafia_result").id
        assert all(
            text("tournament-row", name=name, points=3 * wins[name], games=games[name]).is_in(table) for name in games
        )

    assert (len(games), set(games.values())) == (6, {2})
    assert text("tournament-over").is_in(table)
    (picture,) = pictures(club)
    assert Image.open(BytesIO(picture.file.data)).format == "JPEG"
    assert text("tournament-is-over").is_in(await choose(club, NEXT))
    await club.say(club.owner, "/tournament")
    await choose(club, "Winter Cup")
    assert len(pictures(club)) == 2


async def test_its_lobby_is_for_entrants_and_one_who_leaves_it_keeps_his_turn(club):
    *entrants, outsider = club.people
    await club.whisper(outsider, "/start")
    await club.say(outsider, "/next")
    await announce(club, entrants, seats=4)
    card = club.last(club.group, button=SIGN_UP)
    link = card.buttons[0].url
    await choose(club, START)
    lobby, (resting,), leaver = club.last(club.group, button=JOIN), set(entrants) - set(seated(club)), seated(club)[-1]

    outsider.open_link(link)
    await club.follow(outsider, lobby, JOIN)
    assert club.last(outsider.private, text("tournament-is-running"))
    assert not club.all_with(outsider.private, text("next-notice"))
    assert text("pack", of="mayor") not in lobby.labels
    forged = LobbyTap(game=club.table.id, act=LobbyAct.PACK, choice="open").pack()
    assert text("tournament-rules-fixed").is_in(await club.owner.forge(lobby, forged))
    await club.follow(resting, lobby, JOIN)
    assert not club.seat(resting)
    await club.tap(leaver, text("button-leave"))
    assert text("tournament-entrants-only").is_in((await club.follow(outsider, lobby, JOIN))[0])
    assert text("tournament-entrants-only").is_in((await club.say(club.owner, "/addbot"))[0])
    await club.follow(resting, lobby, JOIN)
    await town_wins(club)
    await choose(club, NEXT)
    assert leaver in seated(club)


async def test_a_stopped_game_is_replayed_by_the_same_players(club):
    await announce(club, club.people[1:], seats=4)
    await choose(club, START)
    players = club.table.names
    await club.say(club.owner, "/begin")
    await club.say(club.owner, "/tournament")
    assert text("tournament-game-is-on").is_in(await choose(club, MANAGE, END, END))
    await club.say(club.owner, "/stopgame")
    assert club.last(club.group, text("tournament-replay", number=1, names=", ".join(players)))
    assert set((await points(club)).values()) == {0}

    await choose(club, NEXT)
    assert (await town_wins(club))[0] == players
    await choose(club, RECORD)
    assert text("tournament-record-game", number=1).is_in(
        club.last(club.group, text("tournament-note-stopped", number=1))
    )


@pytest.mark.parametrize("host_loses", [False, True])
async def test_a_game_that_a_playing_host_tampers_with_counts_only_against_him(open_club, host_loses):
    club = await open_club(people=4)
    await announce(club, club.people, games=1)
    await choose(club, START)
    await club.say(club.owner, "/begin")
    mafioso = club.person_in(next(player.seat for player in club.game.players if player.side == "mafia"))
    host, *others = (person for person in club.people if person is not mafioso)
    if host is not club.owner:
        club.owner.moderate(club.group).promote(host)
    for victim in others if host_loses else [mafioso]:
        *_, said = await club.say(victim, "/players")
        await club.say(host, "/kick", reply_to=club.group.history[said.id - 1])
    while club.table:
        await club.skip()
    assert (await stored(club)).games_played == host_loses
    assert bool(club.all_with(club.group, text("tournament-replay"))) != host_loses
    assert bool(club.all_with(club.group, text("tournament-note-forfeited", after=host.name))) != host_loses


async def test_an_admin_corrects_a_final_result_on_the_record_and_forgetting_keeps_the_points(open_club, seat_roles):
    seat_roles("citizen don citizen citizen")
    club = await open_club(people=["Zenobia", "Bo", "Cy", "Di"])
    await announce(club, club.people, games=1)
    await choose(club, START)
    players, winners = await town_wins(club)
    (loser,) = set(players) - set(winners)
    await choose(club, MANAGE, text("tournament-button-correct"), "1")
    assert text("tournament-no-change").is_in(await choose(club, text("button-confirm")))
    await choose(club, *players)
    assert text("denied-admins-only").is_in(await choose(club, text("button-confirm"), by=club.people[1]))
    await choose(club, text("button-confirm"))
    assert await points(club) == dict.fromkeys(winners, 0) | {loser: 3}
    assert club.last(club.group, text("tournament-over", count=1, names=loser))
    assert len(pictures(club)) == 2

    await choose(club, RECORD)
    admin = text("tournament-playing-admin", name="Zenobia")
    record = club.last(club.group, text("tournament-record"))
    assert text("tournament-note-corrected", admin=admin, number=1).is_in(record)
    assert text("tournament-note-corrected.gained", names=loser).is_in(record)
    assert text("tournament-note-corrected.lost", names=", ".join(winners)).is_in(record)
    before = sorted((await points(club)).values())
    await club.flush()
    await club.whisper(club.owner, "/forget")
    await club.tap(club.owner, text("button-forget-yes"))
    await club.flush()
    assert await tables_that_mention(club, club.owner.id, "Zenobia") == []
    assert sorted((await points(club)).values()) == before


async def test_it_ends_when_the_last_who_was_owed_a_game_is_gone(open_club):
    club = await open_club(people=9)
    await announce(club, club.people[1:], seats=4, games=1)
    await choose(club, START)
    withdrawn, removed, leaver, last = (person for person in club.people[1:] if not club.seat(person))
    await town_wins(club)
    for key in ("tournament-withdrawn", "tournament-returned", "tournament-withdrawn"):
        assert text(key).is_in(await choose(club, text("tournament-button-withdraw-or-return"), by=withdrawn))
    await choose(club, MANAGE, text("tournament-button-entrants"), removed.name)
    assert text("tournament-removed-you").is_in(
        await choose(club, text("tournament-button-withdraw-or-return"), by=removed)
    )
    leaver.leave(club.group)
    await club.settle()
    assert not pictures(club)
    await club.tap(last, text("tournament-button-withdraw"))
    assert len(pictures(club)) == 1
    assert len(await points(club)) == 4


async def test_founding_renaming_and_calling_off(club):
    ann, bo = club.people[:2]
    assert text("denied-admins-only").is_in((await club.say(bo, "/tournament Mine"))[0])
    assert text("tournament-bad-name").is_in((await club.say(ann, f"/tournament {'x' * 41}"))[0])
    await club.say(ann, "/tournament")
    await choose(club, text("tournament-button-new"))
    assert text("tournament-one-at-a-time").is_in((await club.say(ann, "/tournament Another"))[0])
    (card,) = await club.say(ann, "/tournament rename «<b>@all</b> t.me/cup»")
    assert "<b>@all</b> t.me/cup" in card.text
    assert not card.live_parts

    stranger = club.server.add_person("Stranger")
    assert text("denied-not-a-member").is_in((await club.follow(stranger, card, SIGN_UP))[0])
    assert text("tournament-needs", missing=4).is_in(await choose(club, START))
    await choose(club, MANAGE, END, END)
    assert text("tournament-cancelled").is_in(card)
    assert not card.buttons
    assert text("tournament-none").is_in((await club.say(bo, "/tournament"))[0])


async def test_a_new_deal_after_a_roll_call_is_still_the_tournaments_game(club):
    await announce(club, club.people)
    await choose(club, MANAGE, text("tournament-button-rules"), text("pack", of="cattani"), START)
    await club.say(club.owner, "/begin")
    for person in club.people[:5]:
        await club.whisper(person, "!да")
    await club.skip()
    await club.settle()
    await club.say(club.owner, "/stopgame")
    await choose(club, STOP)
    assert club.last(club.group, text("tournament-replay", number=1, names="Ann, Bo, Cy, Di, Ed"))


async def test_one_whom_the_moderators_ignore_waits_for_his_turn(club):
    await announce(club, club.people[1:], seats=5)
    ignored = club.people[1]
    await club.say(club.owner, "/ignore", reply_to=ignored.say(club.group, "Boo"))
    await choose(club, START)
    assert seated(club) == club.people[2:]


async def test_namesakes_can_be_told_apart(open_club):
    club = await open_club(people=["Sam", "Bo", "Sam"])
    await announce(club, club.people)
    await club.flush()
    assert club.last(club.group, text("tournament-entrants", count=3, names="Sam (1), Bo, Sam (3)"))


@pytest.mark.slow
@pytest.mark.parametrize("pack", installed_packs())
async def test_every_pack_is_played_to_final_standings(open_club, pack):
    club = await open_club(people=max(installed_packs()[pack].table_sizes[0], 6))
    await club.configure(pack=pack)
    await announce(club, club.people, games=1)
    await choose(club, START)
    game = club.table.id
    await club.say(club.owner, "/begin")
    await play_to_the_end(club)
    ended = await club.app.runtime.tables.find(game)
    winners = {ended.names[seat - 1] for seat in ended.state.result.winners}
    assert (ended.pack, len(pictures(club))) == (pack, 1)
    assert {name for name, scored in (await points(club)).items() if scored == 3} == winners

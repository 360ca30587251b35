"""The host's panel."""

import pytest

from tests.bot.finding import button_on
from tests.bot.texts import text
from tests.features.host_tools.hosting import use_panel


async def test_a_pause_stops_the_clock_across_a_restart(club):
    await club.begin()
    deadline = club.table.deadline
    await use_panel(club, club.owner, text("host-pause"))
    paused_at = club.table.paused_at
    await club.restart(after=3600)
    assert club.game.turn == 1

    await club.press(club.owner, club.last(club.group, text("host-title")), text("host-resume"))

    assert club.last(club.group, text("notice-paused", by="Ann"))
    assert club.last(club.group, text("notice-resumed", by="Ann"))
    assert club.table.deadline - club.clock.now() == pytest.approx(deadline - paused_at, abs=20)
    await club.skip()
    assert club.game.turn == 2


async def test_a_game_begun_from_a_paused_lobby_runs(club):
    await club.open_lobby()
    await use_panel(club, club.owner, text("host-pause"))
    await club.wait(3600)
    await club.say(club.owner, "/begin")
    await club.skip()
    assert club.game.turn == 2


async def test_extending_adds_a_minute_and_is_announced(club):
    await club.begin()
    deadline = club.table.deadline
    await use_panel(club, club.owner, text("host-extend"))
    assert club.table.deadline == pytest.approx(deadline + 60)
    assert club.last(club.group, text("notice-extended", by="Ann"))


async def test_a_host_with_a_seat_closes_only_open_phases_and_each_once(club):
    await club.begin()
    assert text("denied-secret-phase").is_in(await use_panel(club, club.owner, text("host-close")))
    await club.skip()

    panel = club.last(club.group, text("host-title"))
    assert text("denied-expired").is_in(await club.press(club.owner, panel, text("phase-night", round=1)))
    close = button_on(panel, text("phase-discussion", round=1)).callback_data
    club.owner.forge(panel, close)
    club.owner.forge(panel, close)
    await club.settle()

    assert club.game.phase == "vote"
    assert len(club.all_with(club.group, text("notice-closed", by="Ann"))) == 1


async def test_a_host_with_no_seat_closes_a_night(club):
    await club.begin(players=club.people[1:])
    await use_panel(club, club.owner, text("host-close"))
    assert club.game.phase == "discussion"


async def test_the_panel_is_the_same_whatever_the_roles_and_orders(open_club):
    shown, deals = [], []
    for seed in (0, 1):
        club = await open_club(seed=seed)
        await club.begin()
        if seed:
            await club.tap(club.the("doctor"), club.label(club.owner))
        await use_panel(club, club.owner, "2. Bo")
        panel = club.last(club.group, text("host-title"))
        page = panel.text, panel.labels
        await club.press(club.owner, panel, text("button-back"))
        shown.append((page, panel.text, panel.labels))
        deals.append([player.role for player in club.game.players])
    assert deals[0] != deals[1]
    assert shown[0] == shown[1]


async def test_the_panel_is_for_the_host_and_admins_of_its_group(club):
    ann, bo = club.people[:2]
    await club.begin(pace="slow")
    assert text("denied-host-only").is_in((await club.say(bo, "/host"))[0])
    assert text("host-of-nothing").is_in((await club.whisper(bo, "/host"))[0])
    (panel,) = await club.say(ann, "/host", anonymously=True)
    assert text("denied-host-only").is_in(await club.press(bo, panel, text("host-pause")))

    elsewhere = bo.create_group("Other")
    *_, there = await club.say(bo, "/help", elsewhere)
    assert text("denied-foreign").is_in(await bo.forge(there, button_on(panel, text("host-pause")).callback_data))
    assert not club.table.paused


async def test_a_player_is_removed_by_button_or_by_reply(club):
    ann, bo, cy = club.people[:3]
    await club.begin(pace="slow")
    await use_panel(club, ann, "2. Bo", text("host-remove"))
    (panel,) = await club.say(ann, "/host", reply_to=cy.say(club.group, "I must go"))
    await club.press(ann, panel, text("host-remove"))

    assert not club.table.holds(bo.id)
    assert not club.table.holds(cy.id)
    assert club.last(club.group, text("notice-removed", by="Ann", player=club.player(cy)))
    assert "3. Cy" not in panel.labels


async def test_a_button_never_removes_whoever_has_moved_into_that_seat(club):
    await club.open_lobby()
    await use_panel(club, club.owner, "2. Bo")
    await club.say(club.people[1], "/leave")
    panel = club.last(club.group, text("host-title"))

    assert (await club.press(club.owner, panel, text("host-remove"))).alert
    assert club.table.names == ["Ann", "Cy", "Di", "Ed", "Flo"]
    await use_panel(club, club.owner, "2. Cy", text("host-remove"))
    assert club.table.names == ["Ann", "Di", "Ed", "Flo"]


async def test_the_hosting_is_handed_over_and_ends_with_membership(club):
    ann, bo = club.people[:2]
    await club.begin()
    await use_panel(club, ann, "2. Bo", text("host-hand-over"))
    assert club.last(club.group, text("notice-new-host", by="Ann", host="Bo"))

    (panel,) = await club.whisper(bo, "/host")
    await club.press(bo, panel, text("host-pause"))
    bo.leave(club.group)
    await club.settle()
    assert text("denied-host-only").is_in(await club.press(bo, panel, text("host-resume")))
    assert club.table.is_hosted_by(ann.id)

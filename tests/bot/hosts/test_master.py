"""The game master."""

import pytest

from tests.bot.hosts.hosting import follow, use_panel


async def begin_with_master(club, pack="classic"):
    lobby = await club.open_lobby(pack, club.people[1:])
    await club.press(club.owner, lobby, club.words.plain("button-master"))
    await club.say(club.owner, "/begin")


def desk(club):
    return club.last(club.owner.private, club.words.plain("desk-open"))


@pytest.fixture
async def mastered(club):
    await club.whisper(club.owner, "/start")
    await begin_with_master(club)
    return club


async def test_he_is_announced_and_alone_sees_every_role_and_order(mastered):
    club = mastered
    doctor = club.the("doctor")
    await club.tap(doctor, "1. Bo")
    await club.flush()

    announcement = club.last(club.group, "Ann is the game master")
    shown = desk(club)
    assert shown.protected
    assert shown.text.splitlines()[0] == "🎩 Game master's desk · Friday"
    assert all(f"{seat}. {name} — " in shown.text for seat, name in enumerate(club.table.names, 1))
    assert f"{club.label(doctor)} — 💉\u00a0Doctor\n↳ 💉 Heal: Bo" in shown.text

    (refusal,) = await follow(club, doctor, announcement, "desk")
    assert refusal.text == "The desk is for the game master alone."
    for each in shown.buttons:
        assert (await doctor.forge(refusal, each.callback_data)).text == refusal.text


async def test_he_loses_his_desk_with_his_place_in_the_group(mastered):
    club = mastered
    shown = desk(club)
    club.owner.leave(club.group)
    await club.settle()

    assert "game master alone" in (await club.press(club.owner, shown, "Night 1")).text
    assert len(club.all_with(club.group, "game master has left")) == 1


async def test_a_master_whom_the_bot_cannot_reach_gets_his_desk_by_link_and_by_command(club):
    await begin_with_master(club)
    (first,) = await follow(club, club.owner, club.last(club.group, "game master", button="desk"), "desk")
    await club.say(club.owner, "/host")

    assert first.deleted
    assert "Doctor" in desk(club).text
    assert not any("Doctor" in message.text for message in club.all_with(club.group, "Host's panel"))


async def test_a_preview_shows_the_result_and_changes_nothing(mastered):
    club = mastered
    victim = club.the("citizen")
    await club.tap(club.the("don"), club.label(victim))
    before, in_group = club.table, len(club.group.messages)

    await club.tap(club.owner, "Preview")

    preview = club.last(club.owner.private, "Preview")
    death = next(line for line in preview.text.splitlines() if line.startswith("🔪"))
    assert victim.name in death
    assert (club.table, len(club.group.messages)) == (before, in_group)

    await club.tap(club.owner, "Close")
    assert club.last(club.group, "Ann has closed the phase")
    assert club.last(club.group, death)
    assert "Day 1" in desk(club).text


async def test_he_moves_and_votes_for_an_absent_player_who_is_told(mastered):
    club = mastered
    doctor, other = club.the("doctor"), club.the("citizen")
    for phase, action in (("night", "heal"), ("vote", "vote")):
        if club.game.phase != phase:
            await club.skip_to(phase)
        await club.press(club.owner, desk(club), club.label(doctor))
        await club.press(club.owner, club.last(club.owner.private, "You are ordering for"), club.label(other))
        (order,) = club.game.orders
        assert (order.seat, order.action, order.target) == (club.seat(doctor), action, club.seat(other))
    assert len(club.all_with(doctor.private, "has entered an order for you")) == 2


async def test_he_can_neither_pass_the_game_on_nor_step_into_a_seat(mastered):
    club = mastered
    assert "hosting stays" in (await use_panel(club, club.owner, "1. Bo", "Hand over")).text
    await use_panel(club, club.owner, "1. Bo", "Find a substitute")
    (refusal,) = await follow(club, club.owner, club.last(club.group, button="Take the seat"), "Take the seat")
    assert "already seen" in refusal.text


@pytest.mark.parametrize(("pack", "language"), [("mayor", "ru"), ("cattani", "en"), ("hyper", "ru")])
async def test_the_desk_and_its_preview_serve_every_pack(open_club, pack, language):
    club = await open_club(people=2, language=language)
    await club.whisper(club.owner, "/start")
    lobby = await club.open_lobby(pack, [])
    await club.press(club.owner, lobby, club.words.plain("button-master"))
    await club.say(club.owner, "/addbot 10")
    await club.say(club.owner, "/begin")

    for turn in (1, 2):
        assert club.game.turn == turn
        await club.tap(club.owner, "🔮")
        assert club.words.plain("desk-preview-public") in club.last(club.owner.private, "🔮").text
        await club.skip()
    await club.say(club.owner, "/stopgame")
    await club.flush()
    assert desk(club).labels == []

"""The game master."""

import pytest

from tests.bot.texts import text
from tests.features.host_tools.hosting import use_panel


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

    announcement = club.last(club.group, text("desk-announcement", host="Ann"))
    shown = desk(club)
    assert shown.protected
    assert shown.text.splitlines()[0] == text("desk-title", group="Friday")
    assert all(f"{seat}. {name} — " in shown.text for seat, name in enumerate(club.table.names, 1))
    order = text("desk-order", order=text("action-heal") + ": Bo")
    assert (f"{club.label(doctor)} — " + text("role-doctor") + "\n" + order).is_in(shown)

    (refusal,) = await club.follow(doctor, announcement, text("desk-open"))
    assert refusal.text == text("desk-master-only")
    for each in shown.buttons:
        assert (await doctor.forge(refusal, each.callback_data)).text == refusal.text


async def test_he_loses_his_desk_with_his_place_in_the_group(mastered):
    club = mastered
    shown = desk(club)
    club.owner.leave(club.group)
    await club.settle()

    assert text("desk-master-only").is_in(await club.press(club.owner, shown, text("phase-night", round=1)))
    assert len(club.all_with(club.group, text("notice-master-left"))) == 1


async def test_a_master_whom_the_bot_cannot_reach_gets_his_desk_by_link_and_by_command(club):
    await begin_with_master(club)
    (first,) = await club.follow(
        club.owner, club.last(club.group, text("desk-announcement"), button=text("desk-open")), text("desk-open")
    )
    await club.say(club.owner, "/host")

    assert first.deleted
    assert text("role-doctor").is_in(desk(club))
    assert not any(text("role-doctor").is_in(message) for message in club.all_with(club.group, text("host-title")))


async def test_a_preview_shows_the_result_and_changes_nothing(mastered):
    club = mastered
    victim = club.the("citizen")
    await club.tap(club.the("don"), club.label(victim))
    before, in_group = club.table, len(club.group.messages)

    await club.tap(club.owner, text("desk-preview"))

    preview = club.last(club.owner.private, text("desk-preview-title"))
    death = next(line for line in preview.text.splitlines() if line == text("fact-out-killed"))
    assert victim.name in death
    assert (club.table, len(club.group.messages)) == (before, in_group)

    await club.tap(club.owner, text("host-close"))
    assert club.last(club.group, text("notice-closed", by="Ann"))
    assert club.last(club.group, death)
    assert text("phase-discussion", round=1).is_in(desk(club))


async def test_he_moves_and_votes_for_an_absent_player_who_is_told(mastered):
    club = mastered
    doctor, other = club.the("doctor"), club.the("citizen")
    for phase, action in (("night", "heal"), ("vote", "vote")):
        if club.game.phase != phase:
            await club.skip_to(phase)
        await club.press(club.owner, desk(club), club.label(doctor))
        await club.press(club.owner, club.last(club.owner.private, text("panel-on-behalf")), club.label(other))
        (order,) = club.game.orders
        assert (order.seat, order.action, order.target) == (club.seat(doctor), action, club.seat(other))
    assert len(club.all_with(doctor.private, text("notice-master-order"))) == 2


async def test_he_can_neither_pass_the_game_on_nor_step_into_a_seat(mastered):
    club = mastered
    assert text("denied-master-stays").is_in(await use_panel(club, club.owner, "1. Bo", text("host-hand-over")))
    await use_panel(club, club.owner, "1. Bo", text("host-offer"))
    (refusal,) = await club.follow(
        club.owner, club.last(club.group, button=text("button-step-in")), text("button-step-in")
    )
    assert text("denied-insider").is_in(refusal)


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
        await club.tap(club.owner, text("desk-preview"))
        assert club.words.plain("desk-preview-public") in club.last(club.owner.private, text("desk-preview-title")).text
        await club.skip()
    await club.say(club.owner, "/stopgame")
    await club.flush()
    assert desk(club).labels == []


async def test_the_preview_of_a_roll_call_names_whom_the_close_drops(club):
    await club.whisper(club.owner, "/start")
    await begin_with_master(club, "cattani")
    *present, absent = club.people[1:]
    for person in present:
        await club.whisper(person, "!да")
    await club.tap(club.owner, text("desk-preview"))

    preview = club.last(club.owner.private, text("desk-preview-title"))
    assert text("notice-redeal").is_in(preview)
    assert [person for person in club.people[1:] if person.name in preview.text.split("\n", 1)[1]] == [absent]


async def test_the_preview_shows_who_is_dropped_as_idle_and_an_order_entered_for_him_keeps_him(mastered):
    club = mastered
    doctor, idler = club.the("doctor"), club.the("citizen")
    removal = text("notice-removed-idle", player=club.player(idler))
    for _ in range(3):
        if club.game.phase != "night":
            await club.skip_to("night")
        patient = club.person_in(club.game.round)
        await club.press(club.owner, desk(club), club.label(doctor))
        await club.press(club.owner, club.last(club.owner.private, text("panel-on-behalf")), club.label(patient))
        await club.skip_to("vote")
        for person in set(club.people[1:]) - {doctor, idler}:
            await club.vote(person, text("button-withdraw-vote"))
    await club.tap(club.owner, text("desk-preview"))
    preview = club.last(club.owner.private, text("desk-preview-title"))
    await club.skip()

    assert removal.is_in(preview)
    assert text("notice-removed-idle").count_in(preview) == 1
    assert [person for person in club.people[1:] if not club.table.holds(person.id)] == [idler]

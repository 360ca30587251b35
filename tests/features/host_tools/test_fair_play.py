"""No tool of a seated host helps his record or harms another's, and no absent host holds a group."""

import pytest

from tests.bot.texts import text
from tests.features.host_tools.hosting import use_panel
from tests.features.money.books import assert_books_balance, first_night, owned, read, town_wins
from tests.features.substitutes.test_substitutes import take_seat
from tgmafia.features.substitutes import on_offer
from tgmafia.sandbox.botapi.chats import ANONYMOUS_ADMIN, Member


async def records(club):
    """Whether each person has a win on record, for those who have a game."""
    rows = await read(club, "SELECT user, wins FROM standings")
    return {club.server.world.users[user]: bool(wins) for user, wins in rows}


async def rated(club):
    rows = await read(club, "SELECT user, new_score > old_score FROM rating_changes")
    return {club.server.world.users[user]: bool(has_risen) for user, has_risen in rows}


async def begin_hosted_by(club, role):
    await club.begin(players=club.people[:5], pace="slow")
    host = club.the(role)
    if host is not club.owner:
        await use_panel(club, club.owner, club.label(host), text("host-hand-over"))
    return host


async def kill_a_citizen(club):
    victim = club.with_role("citizen")[-1]
    await club.tap(club.the("don"), club.label(victim))
    await club.skip()
    return victim


async def try_the_don(club):
    don = club.the("don")
    await club.skip_to("vote")
    town = [club.person_in(seat) for seat in club.game.seats_of(side="town") if seat in club.table.humans]
    for person in town[:3]:
        await club.vote(person, club.label(don))
    await club.skip()
    for person in town:
        await club.vote(person, text("word-yes"))


async def hang_the_don(club):
    await try_the_don(club)
    await club.skip()
    assert club.table is None


@pytest.mark.parametrize("way", ["/leave", "group", "removed"])
async def test_the_dead_who_go_keep_their_win(club, way):
    host = await begin_hosted_by(club, "doctor")
    don, victim = club.the("don"), await kill_a_citizen(club)
    if way == "group":
        victim.leave(club.group)
        await club.settle()
    elif way == "removed":
        await use_panel(club, host, club.label(victim), text("host-remove"))
    else:
        await club.whisper(victim, way)
    assert club.last(victim.private, text("notice-fallen-left.you"))

    await hang_the_don(club)

    assert await records(club) == await rated(club) == {person: person is not don for person in club.people[:5]}


async def test_the_dead_who_go_keep_their_earnings(open_club):
    club = await open_club(people=6)
    await first_night(club)
    victim, other, *_ = club.with_role("citizen")
    await club.whisper(club.the("mafioso"), f"!!{club.seat(victim)}")
    await club.skip()
    await club.whisper(victim, "/leave")
    await club.skip_to("night")
    await town_wins(club)
    assert await owned(club, victim) == await owned(club, other) == {"wallet": 130}


async def test_the_dead_may_join_another_live_game_and_the_living_may_not(club):
    await club.begin()
    victim, doctor = await kill_a_citizen(club), club.the("doctor")
    club.group = club.owner.create_group("Other", club.people[1:], bot="admin")
    await club.open_lobby(players=[victim, doctor])

    assert club.table.names == [victim.name]
    assert club.last(doctor.private, text("denied-other-live-game"))


async def test_a_don_who_removes_his_jury_wins_nothing_and_costs_them_nothing(club):
    don = await begin_hosted_by(club, "don")
    await try_the_don(club)
    await use_panel(club, don, text("host-pause"))
    for person in club.people[:5]:
        if person is not don:
            await use_panel(club, don, club.label(person), text("host-remove"))
    await use_panel(club, don, text("host-resume"))
    await club.skip()

    assert club.table is None
    assert len(club.all_with(club.group, text("notice-intervened", name=don.name))) == 1
    assert await records(club) == await rated(club) == {}


@pytest.mark.parametrize("tool", ["host-computer", "host-offer", "host-close"])
async def test_a_host_who_steps_in_and_loses_has_his_loss_and_the_others_their_win(club, tool):
    don = await begin_hosted_by(club, "don")
    if tool == "host-close":
        await club.skip_to("vote")
        await use_panel(club, don, text(tool))
    else:
        await club.skip()
        await use_panel(club, don, club.label(club.the("citizen")), text(tool))
    if tool == "host-offer":
        await take_seat(club, club.people[5])
    assert club.last(club.group, text("notice-intervened", name=don.name))
    people = [club.person_in(seat) for seat in club.table.humans]

    if tool == "host-close":
        await club.skip_to("night")
        await club.tap(club.the("detective"), text("action-shoot"), club.label(don))
        await club.skip()
    else:
        await hang_the_don(club)

    assert await records(club) == {person: person is not don for person in people}
    assert await rated(club) == {don: False}


async def test_a_host_with_no_seat_changes_no_record(club):
    await club.begin(players=club.people[1:], pace="slow")
    don, removed = club.the("don"), club.the("citizen")
    await use_panel(club, club.owner, club.label(removed), text("host-remove"))
    await hang_the_don(club)
    assert await records(club) == {person: person not in (don, removed) for person in club.people[1:]}


@pytest.mark.parametrize("is_under_way", [False, True])
async def test_a_player_who_stops_a_game_under_way_loses_it_alone(club, is_under_way):
    host = await begin_hosted_by(club, "doctor")
    if is_under_way:
        await kill_a_citizen(club)
    await club.say(host, "/stopgame")
    assert club.table is None
    assert await records(club) == await rated(club) == ({host: False} if is_under_way else {})


async def test_a_host_who_steps_in_gains_no_points(open_club):
    club = await open_club(people=6)
    await first_night(club)
    inspector = club.the("inspector")
    if inspector is not club.owner:
        await use_panel(club, club.owner, club.label(inspector), text("host-hand-over"))
    removed, other, *_ = club.with_role("citizen")
    await use_panel(club, inspector, club.label(removed), text("host-remove"))
    await town_wins(club)

    assert (await owned(club, inspector), await owned(club, other)) == ({"wallet": 100}, {"wallet": 130})
    await assert_books_balance(club.app.runtime.db)


async def test_giving_up_a_seat_does_not_escape_its_loss(club):
    await begin_hosted_by(club, "doctor")
    don, newcomer = club.the("don"), club.people[5]
    await club.whisper(don, "/substitute")
    await take_seat(club, newcomer)
    await hang_the_don(club)
    assert await records(club) == {person: person not in (don, newcomer) for person in club.people}


@pytest.mark.parametrize("has_seat", [True, False])
async def test_when_the_host_leaves_the_hosting_passes_on_and_his_pause_ends(club, has_seat):
    ann, bo = club.people[:2]
    await club.begin(players=club.people if has_seat else club.people[1:])
    await use_panel(club, ann, text("host-pause"))
    ann.leave(club.group)
    await club.settle()

    assert not club.table.paused
    assert len(club.all_with(club.group, text("notice-host-left", host="Bo"))) == 1
    await club.say(bo, "/stopgame")
    assert club.table is None


async def test_a_double_tap_on_close_in_private_ends_one_phase(club):
    await club.begin(players=club.people[1:])
    await club.skip()
    (panel,) = await club.whisper(club.owner, "/host")
    await club.press(club.owner, panel, text("host-close"))
    await club.wait(0.25)
    answer = await club.press(club.owner, panel, text("phase-vote", round=1))
    assert (answer.text, club.game.phase) == (text("host-just-closed"), "vote")

    await club.wait(2)
    await club.press(club.owner, panel, text("phase-vote", round=1))
    assert club.game.phase == "night"


async def test_only_a_seat_that_can_still_play_is_offered(club):
    host = await begin_hosted_by(club, "doctor")
    await club.whisper(club.with_role("citizen")[-1], "/substitute")
    victim = await kill_a_citizen(club)

    assert on_offer(club.table) == ()
    assert text("denied-seat-is-out").is_in((await club.whisper(victim, "/substitute"))[0])
    await use_panel(club, host, club.label(victim))
    labels = club.last(club.group, text("host-title")).labels
    assert text("host-remove") in labels
    assert text("host-offer") not in labels
    assert text("host-computer") not in labels


@pytest.mark.parametrize(
    "way", ["kick", "anonymous kick", "undone kick", "ban", "ban by a bot", "long pause", "short pauses", "extension"]
)
async def test_every_way_to_be_rid_of_a_player_spoils_the_win_until_it_is_undone(club, way):
    ann = club.owner
    await club.begin(players=club.people[:5], pace="slow")
    don = club.the("don")
    assert ann is not don
    target = next(person for person in club.with_role("citizen") if person is not ann)
    if way == "ban":
        ann.moderate(club.group).ban(target)
    elif way == "ban by a bot":
        club.server.world.set_member(club.group, target, Member(banned=True), by=ANONYMOUS_ADMIN)
    elif way == "short pauses":
        for _ in range(2):
            await use_panel(club, ann, text("host-pause"))
            await club.wait(3 * 3600)
            await use_panel(club, ann, text("host-resume"))
        await club.whisper(target, "/leave")
    elif way == "extension":
        await club.say(ann, "/extend 8h")
        await club.wait(10 * 3600)
        await club.skip()
        await club.whisper(target, "/leave")
    elif way == "long pause":
        await use_panel(club, ann, text("host-pause"))
        await club.wait(6 * 3600)
        await club.whisper(target, "/leave")
        await use_panel(club, ann, text("host-resume"))
    else:
        await club.say(ann, "/kick", reply_to=target.say(club.group, "Hello"), anonymously=way == "anonymous kick")
    await club.settle()
    assert not club.table.holds(target.id)
    if way == "undone kick":
        await club.vote(ann, text("button-mod-undo"))

    await hang_the_don(club)

    as_usual = {person: person is not don for person in club.people[:5]}
    assert await records(club) == (as_usual if way == "undone kick" else {})


@pytest.mark.parametrize("way", ["not yet sat through", "played on since"])
async def test_an_extension_that_drove_nobody_out_changes_no_record(club, way):
    host = await begin_hosted_by(club, "doctor")
    don, leaver = club.the("don"), club.the("citizen")
    await club.say(host, "/extend 8h")
    if way == "played on since":
        await club.skip_to("vote")
        await club.vote(leaver, club.label(don))
        await club.vote(host, club.label(leaver))
    await club.whisper(leaver, "/leave")
    assert not club.table.holds(leaver.id)
    assert not club.all_with(club.group, text("notice-intervened", name=host.name))


@pytest.mark.parametrize("when", ["vote", "trial"])
async def test_a_don_who_stops_the_first_vote_against_him_loses(club, when):
    don = await begin_hosted_by(club, "don")
    await club.skip_to("vote")
    for person in club.with_role("citizen"):
        await club.vote(person, club.label(don))
    if when == "trial":
        await club.skip()
    await club.say(don, "/stopgame")
    assert await records(club) == {don: False}


@pytest.mark.parametrize("has_seat", [True, False])
async def test_an_anonymous_stop_of_a_game_under_way_takes_a_tap(club, has_seat):
    ann = club.owner
    await club.begin(players=club.people if has_seat else club.people[1:], pace="slow")
    await kill_a_citizen(club)
    await club.say(ann, "/stopgame", anonymously=True)
    question = club.last(club.group, text("stalled-who-stops"))
    await club.press(club.people[1], question, text("stalled-button-end"))
    assert club.table.is_running

    await club.press(ann, question, text("stalled-button-end"))
    assert club.table is None
    assert await records(club) == ({ann: False} if has_seat else {})


@pytest.mark.parametrize("way", ["rights", "closed topic", "reopened and deleted topic"])
async def test_a_player_who_shuts_the_bot_out_has_stopped_the_game(open_club, way):
    club = await open_club(kind="forum", bot="member")
    ann, admin = club.owner, club.owner.moderate(club.group)
    club.topic = admin.create_topic("Mafia")
    await club.begin(pace="slow")
    await kill_a_citizen(club)
    if way == "rights":
        admin.restrict(club.server.bot)
    else:
        admin.close_topic(club.topic)
    if way == "reopened and deleted topic":
        admin.reopen_topic(club.topic)
        await club.settle()
        admin.delete_topic(club.topic)
    await club.skip()
    assert club.table.is_stalled
    await club.restart()

    await club.whisper(ann, "/stopgame")
    assert club.table is None
    assert await records(club) == ({} if way == "reopened and deleted topic" else {ann: False})


@pytest.mark.parametrize("way", ["his offer", "his removal", "undone kick"])
async def test_what_a_host_did_with_no_seat_counts_once_he_takes_one(club, way):
    ann = club.owner
    await club.begin(players=club.people[1:], pace="slow")
    doctor, citizen = club.the("doctor"), club.the("citizen")
    if way == "his offer":
        await use_panel(club, ann, club.label(doctor), text("host-offer"))
    else:
        await club.say(ann, "/kick", reply_to=citizen.say(club.group, "Hello"))
        await club.whisper(doctor, "/substitute")
    if way == "undone kick":
        await club.vote(ann, text("button-mod-undo"))
    await take_seat(club, ann)
    await hang_the_don(club)
    assert (await records(club)).get(ann) == (True if way == "undone kick" else None)

"""A lobby and a ballot can be found, however busy the chat."""

import pytest

from tests.bot.finding import button_on
from tests.bot.texts import text
from tgmafia.features.game.resending import BURIED_UNDER

JOIN = text("button-join")


async def chat(club, count):
    for number in range(count):
        said = club.people[number % 6].say(club.group, "a secret of ours", topic=club.topic)
    await club.settle()
    return said


def delete(club, message):
    club.owner.moderate(club.group).delete_message(message)


async def test_the_lobby_is_pinned_until_it_closes(club):
    lobby = await club.open_lobby()
    assert club.group.pinned == [lobby]
    await club.say(club.owner, "/stopgame")
    assert club.group.pinned == []

    await club.begin()
    await club.flush()
    assert [text("status-alive").is_in(pin) for pin in club.group.pinned] == [True]


async def test_talk_brings_the_lobby_down_once_a_minute_and_is_not_stored(club):
    first = await club.open_lobby(players=[])
    handled = club.app.inbox.handled
    await chat(club, BURIED_UNDER - 2)
    assert club.last(club.group, button=JOIN) is first

    said = await chat(club, 2)
    second = await club.owner.expect(club.group, after=said.id)
    said = await chat(club, 3 * BURIED_UNDER)
    await club.wait(30)
    assert club.all_with(club.group, text("lobby-title")) == club.group.pinned == [second]

    await club.wait(35)
    assert JOIN in (await club.owner.expect(club.group, after=said.id)).labels
    assert club.app.inbox.handled == handled


async def test_a_last_call_comes_before_each_deadline(club):
    first = await club.open_lobby(players=club.people[:3])
    await club.wait(140)
    call = club.last(club.group, text("lobby-last-call-too-few"), button=JOIN)
    assert call.id > first.id

    await club.say(club.owner, "/extend")
    await club.join(*club.people[3:])
    await club.flush()
    assert not (text("lobby-last-call") | text("lobby-last-call-too-few")).is_in(call)
    await club.wait(60)
    assert club.last(club.group, text("lobby-last-call"), button=JOIN).id > call.id


async def test_anyone_is_led_to_join_even_if_the_lobby_is_deleted(club):
    await club.open_lobby(players=[])
    for person, command in zip(club.people[1:], ("/game", "/join", "/players", "/newgame mayor"), strict=False):
        (answer,) = await club.say(person, command)
        await club.follow(person, answer, JOIN)
        assert club.seat(person)
        await club.flush()
        delete(club, club.last(club.group, text("lobby-title")))
    await club.wait(30)
    (lobby,) = await club.say(club.people[5], "/join")
    assert text("button-begin") in lobby.labels


async def test_join_works_in_private_and_from_another_topic(open_club):
    club = await open_club(kind="forum")
    ann, bo, cy = club.people[:3]
    assert text("denied-no-lobby-known").is_in((await club.whisper(bo, "/join"))[0])
    await club.open_lobby(players=[bo])
    assert text("notice-joined").is_in((await club.whisper(bo, "/join"))[0])

    topic = ann.moderate(club.group).create_topic("Other")
    assert JOIN in (await club.say(cy, "/join", topic=topic))[0].labels
    await club.say(ann, "/newgame", topic=topic)
    assert [JOIN in each.labels for each in await club.whisper(bo, "/join")] == [False, True]


async def test_vote_brings_the_ballot_or_says_why_not(club):
    ann, bo, cy, *_, onlooker = club.people
    await club.begin(players=club.people[:5])
    for person, command, answer in (
        (bo, "/vote", "vote-not-now"),
        (bo, "/join", "join-playing"),
        (onlooker, "/game", "denied-game-exists"),
    ):
        await club.say(person, command)
        assert club.last(club.group, text(answer))

    await club.skip_to("vote")
    await club.flush()
    delete(club, club.last(club.group, button=club.label(ann)))
    (ballot,) = await club.say(bo, "/vote")
    assert text("toast-voted").is_in(await club.press(bo, ballot, club.label(ann)))

    for where in (club.group, cy.private):
        old = club.messages(cy.private)[-1]
        await club.say(cy, "/vote", where)
        (panel,) = club.messages(cy.private, after=old.id)
        assert club.label(ann) in panel.labels
    assert club.last(club.group, button=club.label(ann)) is ballot


async def test_the_removed_and_the_muted_get_no_seat(club):
    ann, bo, cy = club.people[:3]
    lobby = await club.open_lobby(players=[bo])
    await club.say(ann, "/kick", reply_to=bo.say(club.group, "hi"))
    assert text("denied-removed-from-lobby").is_in((await club.follow(bo, lobby, JOIN))[0])
    ann.moderate(club.group).restrict(cy)
    assert text("denied-barred").is_in((await club.follow(cy, lobby, JOIN))[0])
    assert club.table.names == []

    await club.vote(ann, text("button-mod-undo"))
    await club.say(bo, "/leave")
    await club.join(bo)
    assert club.table.names == ["Bo"]


async def test_extend_adds_what_was_asked_or_says_how(club):
    await club.open_lobby(players=[])
    added = {"300": 300, "2": 120, "на 1,5 минуты": 90, "1m30s": 90, "please": 60, "3 ages": 0, "2h": 0}
    for typed, seconds in added.items():
        before = club.table.deadline
        (answer,) = await club.say(club.owner, f"/extend {typed}")
        assert club.table.deadline - before == pytest.approx(seconds)
        assert text("lobby-extended" if seconds else "denied-extend-how").is_in(answer)


async def test_the_pace_is_told_from_the_rules_and_the_settings(club):
    lengths = {phase.id: 45 for phase in club.app.runtime.packs["classic"].phases} | {"night": 420}
    await club.configure(phase_seconds={"classic": lengths}, slow_hours=6, closing_hours=(8, 20))
    lobby = await club.open_lobby(players=[])
    least, most = text("settings-seconds", count=45), text("settings-minutes", count=7)
    assert text("pace-live.about", least=least, most=most).is_in(lobby)
    await club.press(club.owner, lobby, text("pace-slow"))
    assert text("pace-slow.about", length=text("settings-hours", count=6)).is_in(lobby)
    await club.press(club.owner, lobby, text("pace-daily"))
    assert text("pace-daily.about", times="08:00, 20:00", zone="UTC").is_in(lobby)


@pytest.mark.parametrize("counts", [False, True])
async def test_a_practice_game_says_so_unless_it_counts(club, counts):
    await club.configure(practice_counts=counts)
    lobby = await club.open_lobby(players=club.people[:1])
    await club.say(club.owner, "/addbot 4")
    await club.flush()
    assert text("lobby-practice").is_in(lobby) != counts
    assert any(map(text("lobby-practice").is_in, await club.say(club.owner, "/begin"))) != counts


async def test_play_again_keeps_the_computers_and_the_game_master(club):
    ann, bo = club.people[:2]
    await club.configure(anyone_opens=True)
    lobby = await club.open_lobby(players=[bo])
    await club.press(ann, lobby, button_on(lobby, text("button-master")).text)
    for command in ("/addbot 4", "/begin", "/stopgame"):
        await club.say(ann, command)
    await club.vote(bo, text("button-rematch"))
    assert (club.table.master, len(club.table.occupants), club.table.humans) == (ann.id, 4, {})

import pytest

from tests.bot.texts import text
from tgmafia.hosting.table import Pause


@pytest.fixture
async def forum(open_club):
    club = await open_club(kind="forum")
    club.admin = club.owner.moderate(club.group)
    club.admin.promote(club.server.bot, ["can_pin_messages"])
    club.topic = club.admin.create_topic("Mafia")
    await club.begin()
    await club.skip_to("discussion")
    await club.flush()
    return club


@pytest.mark.parametrize("way", ["button", "private", "general"])
async def test_a_deleted_topic_pauses_the_game_and_the_host_can_end_it(forum, way):
    forum.admin.delete_topic(forum.topic)
    await forum.skip()
    turn = forum.game.turn
    await forum.wait(3600)
    assert (forum.table.paused, forum.game.turn) == (Pause.UNREACHABLE, turn)
    for person in forum.people:
        assert len(forum.all_with(person.private, text("stalled-unreachable", cause="deleted"))) == 1
    if way == "button":
        await forum.tap(forum.owner, text("stalled-button-end"))
    elif way == "private":
        assert text("denied-host-only").is_in((await forum.whisper(forum.people[1], "/stopgame"))[0])
        await forum.whisper(forum.owner, "/stopgame")
    else:
        await forum.say(forum.owner, "/stopgame", topic=None)
    assert forum.table is None
    assert forum.last(forum.group, text("stalled-ended")).topic is None


async def test_a_reopened_topic_gets_the_lost_ballot_once(forum):
    forum.admin.close_topic(forum.topic)
    await forum.skip()
    for _ in range(2):
        await forum.tap(forum.owner, text("stalled-button-retry"))
        assert forum.table.paused is Pause.UNREACHABLE
    await forum.wait(3600)
    forum.admin.reopen_topic(forum.topic)
    await forum.flush()
    assert not forum.table.paused
    assert forum.table.deadline > forum.clock.now()
    assert not forum.all_with(forum.group, text("notice-resumed"))
    await forum.vote(forum.with_role("citizen")[0], forum.label(forum.with_role("citizen")[1]))
    assert forum.game.orders


async def test_the_general_topic_is_told_if_the_host_cannot_be(forum):
    forum.owner.block_bot()
    forum.admin.delete_topic(forum.topic)
    await forum.skip()
    assert forum.last(forum.group, text("stalled-unreachable"), button=text("stalled-button-end")).topic is None


async def test_a_muted_bot_resumes_when_it_may_write_again(club):
    await club.begin()
    admin = club.owner.moderate(club.group)
    admin.demote(club.server.bot)
    admin.restrict(club.server.bot)
    await club.skip()
    assert club.last(club.owner.private, text("stalled-unreachable", cause="rights"))
    await club.restart()
    admin.promote(club.server.bot)
    await club.flush()
    assert not club.table.paused
    assert len(club.all_with(club.group, text(f"phase-{club.game.phase}.opening"))) == 1


async def test_stopgame_asks_which_of_several_games(forum):
    first, forum.topic = forum.table.id, forum.admin.create_topic("More")
    await forum.open_lobby(players=[])
    (question,) = await forum.say(forum.owner, "/stopgame", topic=None)
    assert text("stalled-which").is_in(question)
    await forum.press(forum.owner, question, question.buttons[1].text)
    assert [table.id for table in forum.app.runtime.tables] == [first]

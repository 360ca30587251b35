"""Picture cards, and the picture of the result."""

import asyncio
from functools import partial

from tests.bot.finding import find
from tests.bot.texts import text
from tgmafia.features.card_pictures import uploads
from tgmafia.features.substitutes import offers
from tgmafia.hosting.play import seats
from tgmafia.pictures import RoleCard, draw_card, paint


def card_of(club, person, language="en"):
    player = club.game.player(club.seat(person))
    return draw_card(RoleCard.of(club.app.runtime.packs[club.table.pack], language, player.role, player.side))


def upload_count(club):
    sent = (call for call in club.server.calls_to("sendPhoto") if call.ok and call.chat_id > 0)
    return sum(call.params["photo"].startswith("attach://") for call in sent)


async def play_again(club):
    await club.say(club.owner, "/stopgame")
    await club.restart()
    await club.begin()
    await club.flush()


async def test_each_player_gets_his_card_hidden_and_each_card_is_uploaded_once(open_club):
    club = await open_club(people=5, language="ru")
    await club.begin()
    await club.flush()

    for person in club.people:
        (photo,) = person.private.media
        assert (photo.spoiler, photo.protected, photo.silent) == (True, True, True)
        assert photo.file.data == card_of(club, person, "ru")
        assert photo.id < club.last(person.private, text("card-role", language="ru")).id
    assert len({(person.private.media[0].text, person.private.media[0].file.name) for person in club.people}) == 1
    assert club.group.media == []
    kinds = len({player.role for player in club.game.players})
    assert upload_count(club) == kinds < 5

    await play_again(club)
    assert upload_count(club) == kinds

    club.server.world.files.clear()
    await play_again(club)
    assert upload_count(club) == 2 * kinds
    assert [len(person.private.media) for person in club.people] == [3] * 5


async def test_no_prompt_waits_for_a_picture_that_is_slow_or_failing(open_club, monkeypatch):
    club, painted = await open_club(people=4), asyncio.Event()

    async def slowly(subject):
        await painted.wait()
        return await paint(subject)

    monkeypatch.setattr(uploads, "paint", slowly)
    monkeypatch.setattr(uploads, "_HEAD_START", 0.01)
    await club.open_lobby()
    club.owner.say(club.group, "/begin")
    for person in club.people:
        await club.server.until(partial(find, person, person.private, text("phase-night", round=1)))

    club.server.faults.add("server_error", "sendPhoto", times=1000)
    painted.set()
    while not club.server.calls_to("sendPhoto"):
        await club.wait(1)
    await club.skip_to("night")

    assert text("phase-night", round=2).is_in(club.panel(club.owner))
    assert club.owner.private.media == []


async def test_a_new_role_or_a_new_occupant_brings_a_new_card(open_club):
    club = await open_club(people=9)
    *players, spare = club.people
    await club.begin(players=players)
    await club.flush()
    heir, citizen = club.the("mafioso"), club.seat(club.the("citizen"))

    async with club.app.runtime.tables.change(club.table.id) as change:
        seats.remove(change, club.seat(club.the("don")), "notice-left")
    await club.whisper(spare, "/start")
    async with club.app.runtime.tables.change(club.table.id) as change:
        offers.offer(change, citizen)
        offers.step_in(change, citizen, spare.id, spare.name, [])
    await club.skip()
    await club.flush()

    assert club.the("don") is heir
    assert [person for person in club.people if len(person.private.media) != 1] == [heir]
    assert all(person.private.media[-1].file.data == card_of(club, person) for person in (heir, spare))
    await club.press(heir, heir.private.media[-1], text("button-back-to-game"))
    assert club.messages(heir.private)[-1].id > heir.private.media[-1].id


async def test_the_result_gets_one_picture_in_its_topic_without_the_tag(open_club):
    club = await open_club(people=4, kind="forum")
    club.topic = club.owner.moderate(club.group).create_topic("Games")
    await club.begin()
    await club.say(club.owner, "/stopgame")
    await club.flush()

    (photo,) = club.group.media
    assert (photo.file.kind, photo.text, photo.topic, photo.silent) == ("photo", "", club.topic, True)
    assert photo.id > club.last(club.group, "#mafia_result").id


async def test_a_slow_upload_reaches_each_player_once(open_club):
    club = await open_club(people=8)
    club.server.latency.upload = 1.7
    await club.begin()
    await club.flush()
    assert [len(person.private.media) for person in club.people] == [1] * 8

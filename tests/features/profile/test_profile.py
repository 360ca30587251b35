"""/profile."""

from io import BytesIO

import pytest
from PIL import Image

from tests.bot.texts import text
from tests.features.stats.games import first_loses
from tests.fixtures.test_full_databases import database, kept, resume  # noqa: F401
from tests.fixtures.world import visit
from tgmafia.features.profile.summary import Summary
from tgmafia.features.stats.queries import Entrant, add_game
from tgmafia.storage import Transaction
from tgmafia.telegram.sending.replies import Route

HEADING = text("profile-title")


def pictures(chat):
    return [message for message in chat.media if message.file.name == "profile.jpg"]


async def test_the_text_is_whole_and_the_picture_shows_the_same(open_club):
    club = await open_club(people=["Ann", "<b>Bo</b> @everyone", "Cy", "Di"], kind="forum")
    club.topic = club.owner.moderate(club.group).create_topic("Mafia")
    ann, bo, *others = club.people
    await first_loses(club, times=2)
    await first_loses(club, [bo, ann, *others])
    await first_loses(club)
    await club.press(ann, (await club.say(ann, "/season new"))[0], text("button-season-end"))
    await club.flush()
    said = bo.say(club.group, "Hello", topic=club.topic)
    await club.say(ann, "/me", reply_to=said)
    await club.flush()

    profile = club.last(club.group, HEADING)
    for part in (
        text("profile-title", name=bo.name),
        text("profile-record", tally=text("top-tally", wins=3, games=4), share=75),
        text("profile-rating", pack=text("pack"), place=3),
        text("profile-streak", present=1, best=2),
        text("profile-role", role=text("role-citizen"), tally=text("top-tally", wins=3, games=3)),
        text("season-medals", medals="🥉×1"),
        text("achievement-first_win"),
    ):
        assert part.is_in(profile)
    (picture,) = pictures(club.group)
    assert picture.topic == profile.topic
    assert Image.open(BytesIO(picture.file.data)).format == "JPEG"
    card = (await Summary.of(club.app.runtime, club.words, bo.id, club.group.id, bo.name, "")).card()
    assert card.figures[0].value in profile.text
    assert [figure.value for figure in card.figures[1:3]] == ["3/4", "1"]

    await club.press(ann, profile, text("button-achievements"))
    assert text("achievements-title", name=bo.name).is_in(profile)


async def test_a_newcomer_is_told_how_to_get_one(club):
    (profile,) = await club.say(club.owner, "/profile @someone")
    assert text("profile-empty").is_in(profile)
    assert text("profile-of-others").is_in(profile)
    assert text("denied-no-record").is_in((await club.whisper(club.owner, "/profile"))[0])
    await club.flush()
    assert not pictures(club.group)


async def test_the_picture_goes_where_the_text_went(open_club, monkeypatch):
    club = await open_club(people=4)
    ann = club.owner
    await club.whisper(ann, "/start")
    await first_loses(club)
    for route in (Route.EPHEMERAL, Route.PRIVATE):
        monkeypatch.setattr(club.app.runtime.replies, "route", lambda *_, route=route, **__: route)
        await club.say(ann, "/profile")
        await club.flush()
    assert (len(pictures(club.group)), len(pictures(ann.private))) == (0, 1)


async def test_in_private_he_chooses_among_his_groups(open_club):
    club = await open_club(people=4)
    ann, bo, *others = club.people
    await first_loses(club)
    club.group = ann.create_group("Sunday", club.people[1:])
    await club.say(ann, "/id")
    await first_loses(club, [bo, ann, *others])
    await club.press(ann, (await club.whisper(ann, "/profile"))[-1], "Sunday")
    assert text("profile-record", share=100).is_in(club.last(ann.private, HEADING))


@pytest.mark.parametrize("kept", ["format-1-full"], indirect=True)
async def test_the_released_database_keeps_its_totals_and_gains_what_follows_from_them(open_club, kept, database):  # noqa: F811
    club, world = await resume(open_club, kept, database)
    winner, _, loser, *_ = visit(club, world, "cattani")
    profiles = {}
    for person in (winner, loser):
        await club.whisper(person, "/profile")
        profiles[person] = club.last(person.private, HEADING)

    assert text("profile-record", tally=text("top-tally", wins=1, games=1)).is_in(profiles[winner])
    assert text("profile-rating", score="1138").is_in(profiles[winner])
    assert text("achievement-first_win").is_in(profiles[winner])
    assert text("profile-achievements", earned=0).is_in(profiles[loser])


async def test_the_best_role_is_neither_the_commonest_nor_one_lucky_game(club):
    transaction, entrant = Transaction(), Entrant(club.owner.id, club.group.id, "classic")
    for role, wins, games in (("citizen", 9, 20), ("doctor", 4, 5), ("don", 1, 1), ("of_a_setup", 9, 9)):
        for game in range(games):
            add_game(transaction, entrant, role, has_won=game < wins)
    await club.app.runtime.db.commit(transaction)
    assert text("profile-role", role=text("role-doctor")).is_in((await club.say(club.owner, "/profile"))[0])

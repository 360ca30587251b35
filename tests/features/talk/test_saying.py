from tests.bot.finding import find
from tests.bot.texts import text
from tests.features.talk.scenes import first_day, next_round, statements
from tgmafia.engine import Statement, Topic
from tgmafia.hosting.play.talk.people import MOST_STATEMENTS
from tgmafia.players import Level


async def test_a_report_made_on_buttons_in_private_reaches_the_group(club, seat_roles, monkeypatch):
    ann, _ = await first_day(club, seat_roles, monkeypatch)
    await club.whisper(ann, "/say")
    await club.tap(ann, text("say-report"), "3. 🤖 Ada", text("role-don"))
    assert await statements(club, 1) == [Statement(1, Topic.REPORT, 3, role="don")]
    said, answer, *_ = await next_round(club)
    assert said == text("talk-person", player="Ann", words=text("voice-plain-found", target="Ada"))
    assert answer.startswith("🤖 Ada: ")


async def test_the_days_button_opens_a_menu_that_only_he_sees(club, seat_roles, monkeypatch):
    ann, bo = await first_day(club, seat_roles, monkeypatch)
    await club.vote(bo, text("button-say"))
    assert not find(ann, club.group, text("say-what"))
    for label in (text("say-suspect"), "1. Ann"):
        await club.press(bo, find(bo, club.group, button=label), label)
    await club.skip()
    assert club.last(club.group, text("talk-person", player="Bo", words=text("voice-plain-suspect", target="Ann")))


async def test_a_sleeper_and_a_stranger_are_told_why_they_cannot_speak(club):
    await club.begin("classic", [club.owner], computers=6)
    assert text("refusal-silent").is_in((await club.whisper(club.owner, "/say"))[0])
    assert text("denied-not-playing").is_in((await club.whisper(club.people[1], "/say"))[0])


async def test_one_person_cannot_fill_a_phase_with_statements(club, seat_roles, monkeypatch):
    ann, _ = await first_day(club, seat_roles, monkeypatch)
    for number in range(MOST_STATEMENTS + 2):
        ann.say(club.group, f"I suspect {3 + number % 2}")
    await club.settle()
    assert len(await statements(club, 1)) == MOST_STATEMENTS


async def test_the_host_alone_picks_the_level_and_a_rematch_keeps_it(club):
    lobby = await club.open_lobby(players=club.people[:2])
    await club.flush()
    assert not any(label == text("level-hard") for label in lobby.labels)
    await club.say(club.owner, "/addbot 4")
    await club.flush()
    assert (await club.vote(club.people[1], text("level-easy"))).text == text("denied-host-only")
    await club.vote(club.owner, text("level-hard"))
    for command in ("/begin", "/stopgame"):
        await club.say(club.owner, command)
    await club.vote(club.owner, text("button-rematch"))
    assert club.table.level is Level.HARD

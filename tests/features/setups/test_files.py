import pytest

from tests.bot.texts import text
from tests.features.setups.hosts import NURSE, draft, keep, of_open, open_shelf, saved, tap, upload
from tgmafia.referee.limits import MAX_SETUP_BYTES


@pytest.fixture
async def club(open_club):
    return await open_club(people=2)


async def test_a_downloaded_file_and_its_usual_spellings_give_the_same_setup(club):
    ann = club.owner
    await open_shelf(club, ann)
    await upload(club, ann, NURSE)
    setup = await draft(club, ann)
    for _ in range(2):
        await tap(club, ann, text("design-button-file"))
    _, first, second = (message.file for message in ann.private.media)
    assert (first.name, first.data) == ("Night-shift.yaml", second.data)

    loud = NURSE.replace("yes", "True").replace("goon", "Goon").replace("casts", "CASTS")
    for data in (first.data, NURSE.replace("\n", "\r\n").encode("utf-8-sig"), NURSE.encode("utf-16"), loud):
        assert text("setup-file-read").is_in(await upload(club, ann, data, "Setup (1).YML.txt"))
        assert await draft(club, ann) == setup
    assert text("setup-file-read").is_in((await club.whisper(ann, NURSE.replace("Night", "Day")))[0])
    assert (await draft(club, ann)).name == "Day shift"


async def test_a_bad_file_is_refused_with_its_cause_and_leaves_the_draft_alone(club):
    ann = club.owner
    await open_shelf(club, ann)
    await upload(club, ann, NURSE)
    setup = await draft(club, ann)

    refusal = await upload(club, ann, NURSE.replace("protect", "portect"))
    assert text("file-line", line="8", cause=text("file-unknown-ability", name="portect")).is_in(refusal)
    assert text("file-nearest", name="protect").is_in(refusal)
    assert of_open("unplayable-mafia").is_in(await upload(club, ann, "casts: [{goon: 2, citizen: 2}]"))
    assert not (await upload(club, ann, "casts: [{'@everyone t.me/x /stopgame': 2}]")).live_parts
    assert text("denied-setup-broken-file").is_in(await upload(club, ann, b"\x89PNG\r\n\x1a\n\xff", "cat.png"))

    fetched = len(club.server.calls_to("getFile"))
    assert text("denied-setup-large-file").is_in(await upload(club, ann, NURSE + "#" * MAX_SETUP_BYTES))
    assert len(club.server.calls_to("getFile")) == fetched
    club.server.faults.add("server_error", "getFile")
    assert text("denied-setup-not-fetched").is_in(await upload(club, ann, NURSE))
    assert await draft(club, ann) == setup


async def test_a_file_that_comes_before_any_group_waits_for_one(club):
    ann = club.owner
    assert text("setup-file-needs-group").is_in(await upload(club, ann, NURSE))
    await open_shelf(club, ann)
    await tap(club, ann, text("setup-button-resume"), text("setup-button-save"), text("design-button-save-as"))
    assert [(setup.name, list(setup.design.roles)) for setup in await saved(club)] == [("Night shift", ["nurse"])]


async def test_a_reply_to_a_file_in_the_group_keeps_it_there_once(club):
    ann, bo = club.people
    file = bo.send_file(club.group, "a.yaml", NURSE.encode())
    for person, key in ((bo, "denied-admins-only"), (ann, "setup-saved"), (ann, "setup-already-here")):
        assert text(key).is_in((await club.say(person, "/setup", reply_to=file))[0])
    assert len(await saved(club)) == 1


async def test_a_hosts_names_stay_text_from_the_builder_to_the_end_of_a_game(club):
    ann, name = club.owner, "<b>@all t.me/x /leave { $x }"
    content = NURSE.replace("{en: Nurse, ru: Медсестра}", f"'{name}'").replace("🩹", "'#tag'").replace("cop", "nurse")
    await keep(club, content, "<i>@boss t.me/y")
    lobby = await club.open_lobby("<i>@boss t.me/y")
    await club.say(ann, "/addbot 3")
    await club.flush()
    assert name in lobby.text
    await club.press(ann, (await club.say(ann, "/rules"))[0], name)
    await club.say(ann, "/begin")
    await club.say(ann, "/stopgame")
    await club.flush()

    shown = [message for chat in (club.group, ann.private) for message in club.messages(chat)]
    assert name in club.last(club.group, "#mafia_result").text
    live = {str(part) for message in shown for part in message.live_parts}
    assert [part for part in live if any(mark in part for mark in ("@all", "@boss", "t.me/x", "t.me/y", "#tag"))] == []

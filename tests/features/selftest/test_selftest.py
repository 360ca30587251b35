import re

import pytest

from tests.bot.texts import text
from tgmafia.features.selftest.findings import Check
from tgmafia.features.selftest.run import FIRST_TAP, SECOND_TAP
from tgmafia.sandbox.botapi import Limits
from tgmafia.sandbox.botapi.errors import bad_request
from tgmafia.sandbox.botapi.methods import METHODS
from tgmafia.sandbox.botapi.rights import ADMIN_RIGHTS


async def add_room(club):
    room = club.owner.create_group("Secret room", [], bot="admin")
    await club.say(club.owner, "/addroom", room)
    return room


async def run_test(club, first_tap="selftest-volunteer", *, language="en"):
    """As people who do what the screen says. Returns the report."""
    tapper = club.people[1] if first_tap == "selftest-volunteer" else club.owner
    await club.say(club.owner, "/selftest")
    if first_tap:
        label = text(first_tap, language=language)
        await club.press(tapper, club.last(club.group, button=label), label)
    else:
        await club.wait(FIRST_TAP)
    for _ in range(SECOND_TAP + 10):
        for message in list(club.group.ephemeral.values()):
            if tapper.can_see(message) and message.buttons:
                await club.press(tapper, message, text("selftest-seen", language=language))
        if reports := club.all_with(club.group, text("selftest-for-a-bug-report", language=language)):
            return reports[-1]
        await club.wait(1)
    raise AssertionError(club.group.messages)


def having(verdict, report):
    return set(" ".join(re.findall(rf"^{verdict}: ([\w ]*)", report.text, re.MULTILINE)).split())


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_in_a_sound_group_all_works_and_only_the_report_is_left(open_club, language):
    club = await open_club(language=language, limits=Limits())
    room, volunteer = await add_room(club), club.people[1]
    before = club.group.messages

    report = await run_test(club, language=language)

    assert having("ok", report) == set(Check)
    assert text("selftest-verdict", count=0, language=language).is_in(report)
    assert club.group.messages == [*before, report]
    assert (club.group.pinned, club.group.ephemeral) == ([], {})
    assert [call.ok for call in club.server.calls_to("restrictChatMember")] == [True, True]
    assert club.group.member(volunteer).status == "member"
    assert [call.chat_id for call in club.server.calls_to("revokeChatInviteLink") if call.ok] == [room.id]


@pytest.mark.parametrize(
    ("method", "check"),
    [
        ("editMessageText", "edits"),
        ("pinChatMessage", "pins"),
        ("unpinChatMessage", "pins"),
        ("deleteMessages", "deleting"),
        ("setMessageReaction", "reactions"),
        ("sendPhoto", "upload"),
        ("restrictChatMember", "mute"),
        ("createChatInviteLink", "room"),
        ("revokeChatInviteLink", "room"),
    ],
)
async def test_a_refused_call_fails_its_own_check_and_the_report_names_nobody(club, monkeypatch, method, check):
    def refuse(*_):
        raise bad_request(f"NO_WAY in {club.group.id}")

    await add_room(club)
    monkeypatch.setitem(METHODS, method, refuse)

    report = await run_test(club)

    assert (having("FAILED", report), having("ok", report)) == ({check}, set(Check) - {check})
    assert text(f"selftest-check-{check}.fix").is_in(report)
    assert "NO_WAY" in report.text
    personal = [club.group.title, "Secret room", str(-club.group.id), *(str(each.id) for each in club.people)]
    assert [each for each in personal if each in report.text] == []


@pytest.mark.parametrize(
    ("right", "check"),
    [("can_pin_messages", "pins"), ("can_delete_messages", "deleting"), ("can_restrict_members", "mute")],
)
async def test_a_missing_right_is_named(club, right, check):
    club.owner.moderate(club.group).promote(club.server.bot, ADMIN_RIGHTS - {right})
    report = await run_test(club)
    assert having("FAILED", report) == {"rights", check}
    assert right in report.text


async def test_a_bot_that_is_no_admin_learns_what_it_lacks(open_club):
    club = await open_club(bot="member")
    club.group.bot_has_posted = True
    assert {"rights", "deleting", "ephemeral", "mute"} <= having("FAILED", await run_test(club))


@pytest.mark.parametrize(
    ("pattern", "is_refused", "check"),
    [("tg-time", True, "countdown"), ("tg-time", False, "countdown"), ("blockquote", False, "markup")],
)
async def test_markup_that_is_refused_or_dropped(club, monkeypatch, pattern, is_refused, check):
    def send(world, call, send=METHODS["sendMessage"]):
        if is_refused and f"<{pattern}" in call.params["text"]:
            raise bad_request("Unsupported start tag")
        call.params["text"] = re.sub(rf"</?{pattern}[^>]*>", "", call.params["text"])
        return send(world, call)

    monkeypatch.setitem(METHODS, "sendMessage", send)
    assert having("FAILED", await run_test(club)) == {check}


async def test_a_mute_that_succeeds_and_does_nothing(club, monkeypatch):
    monkeypatch.setitem(METHODS, "restrictChatMember", lambda *_: True)
    assert having("FAILED", await run_test(club)) == {"mute"}


async def test_a_wrong_clock(club, monkeypatch):
    def send(world, call, send=METHODS["sendMessage"]):
        return send(world, call) | {"date": round(club.clock.now()) - 600}

    monkeypatch.setitem(METHODS, "sendMessage", send)
    assert having("FAILED", await run_test(club)) == {"clock"}


async def test_taps_that_never_come(club):
    report = await run_test(club, first_tap=None)
    assert (having("FAILED", report), having("skipped", report)) == ({"buttons"}, {"mute", "room"})


async def test_a_refused_tap_still_shows_that_buttons_work(club):
    (intro,) = await club.say(club.owner, "/selftest")
    await club.press(club.owner, intro, text("selftest-volunteer"))
    for seconds in (FIRST_TAP, SECOND_TAP, 5):
        await club.wait(seconds)
    assert "buttons" in having("ok", club.last(club.group))


async def test_a_command_that_another_bot_has_deleted_is_no_missing_right(club):
    (intro,) = await club.say(club.owner, "/selftest")
    club.owner.moderate(club.group).delete_message(
        next(each for each in club.group.messages if each.text == "/selftest")
    )
    await club.press(club.owner, intro, text("selftest-start"))
    for seconds in (5, SECOND_TAP, 5):
        await club.wait(seconds)
    assert text("selftest-check-deleting.gone").is_in(club.last(club.group))


async def test_a_bot_that_is_stopped_midway_leaves_nothing_behind(club):
    before = club.group.messages
    (intro,) = await club.say(club.owner, "/selftest")
    await club.press(club.owner, intro, text("selftest-start"))
    await club.wait(5)
    assert club.group.ephemeral
    await club.restart()
    assert (club.group.messages, club.group.ephemeral) == (before, {})


async def test_an_ephemeral_message_that_never_arrives(club):
    club.server.world.ephemeral.arrive = False
    assert having("FAILED", await run_test(club)) == {"ephemeral"}


async def test_an_old_server_is_sent_no_ephemeral_message_which_it_would_show_to_all(club):
    club.server.world.version = (10, 0)
    assert having("FAILED", await run_test(club)) == {"ephemeral"}
    assert not any("ephemeral_message_parameters" in call.params for call in club.server.calls)


async def test_a_passing_failure_is_no_fault(club):
    club.server.faults.add("flood", "pinChatMessage", retry_after=3)
    club.server.faults.add("server_error", "sendPhoto")
    for method in ("editMessageText", "deleteMessage"):
        club.server.faults.add("lost_reply", method)
    assert having("FAILED", await run_test(club)) == set()


async def test_where_the_bot_may_not_write_the_report_comes_in_private(club):
    await club.whisper(club.owner, "/start")
    club.owner.moderate(club.group).demote(club.server.bot)
    club.owner.moderate(club.group).restrict(club.server.bot)
    await club.say(club.owner, f"/selftest@{club.server.bot.username}")
    assert having("FAILED", club.last(club.owner.private)) == {"rights", "writing"}


@pytest.mark.parametrize("kind", ["group", "forum"])
async def test_where_the_bot_mutes_nobody_it_asks_for_no_volunteer(open_club, kind):
    club = await open_club(kind=kind)
    club.topic = club.owner.moderate(club.group).create_topic("Games") if kind == "forum" else None
    report = await run_test(club, "selftest-start")
    assert (having("FAILED", report), report.topic) == (set(), club.topic)
    assert text("selftest-check-mute.needless").is_in(report)


async def test_who_may_begin_and_when(club):
    ann, bo, cy = club.people[:3]
    assert (await club.say(bo, "/selftest"))[0].text == text("denied-admins-only")
    (intro,) = await club.say(ann, "/selftest")
    assert (await club.say(ann, "/selftest"))[0].text == text("denied-selftest-running")
    assert (await club.press(bo, intro, text("selftest-start"))).text == text("denied-admins-only")
    ann.moderate(club.group).restrict(cy)
    for person in (ann, cy):
        assert (await club.press(person, intro, text("selftest-volunteer"))).text == text("denied-selftest-volunteer")

    await club.restart()
    assert intro not in club.group.messages
    await club.open_lobby()
    assert (await club.say(ann, "/selftest"))[0].text == text("denied-selftest-game")

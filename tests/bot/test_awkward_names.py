"""Names that look like markup, links or each other. Whole games are also read by Telegram's own parser."""

import re
from html import escape

import pytest
from aiogram.types import Chat, Message, Update

from tests.bot.playing import play_to_the_end
from tests.bot.texts import text
from tests.sandbox import tdlib
from tgmafia.hosting.denied import Denied
from tgmafia.storage import Transaction
from tgmafia.telegram.request import Request

NAMES = ["Bonus★.com", "#·x", "4111 1111 1111 1111", "/evil @evil_bot $USD", "<b>a@b.io علي", "tg://x 🙂.рф"]
TITLE = "t.me/evil #evil </code>"


def foreign_parts(club):
    """What is live in all that the bot sent or edited, but for its own commands, links and tag."""
    calls = [call for call in club.server.calls if call.method != "answerCallbackQuery"]
    texts = {
        call.params[field] if call.params.get("parse_mode") else escape(call.params[field])
        for call in calls
        for field in ("text", "caption")
        if call.params.get(field)
    }
    own = {"#mafia_result", *(f"/{command}" for command in (*club.app.runtime.commands, "start"))}
    foreign = []
    for html in texts:
        links = [
            label for address, label in re.findall(r'<a href="([^"]*)">(.*?)</a>', html) if _is_ours(club, address)
        ]
        foreign += [(part, html) for part in tdlib.live_parts(html) if part not in own.union(links)]
        # What `play_to_the_end` types holds one of our commands.
        foreign += [("typed", html)] * ("@everyone /stopgame" in re.sub("<code>.*?</code>", "", html, flags=re.DOTALL))
    assert texts
    return foreign


def _is_ours(club, address):
    return address.startswith(f"https://t.me/{club.server.bot.username}?")


@pytest.mark.parametrize("language", [pytest.param("en", marks=pytest.mark.slow), "ru"])
@pytest.mark.parametrize("pack", ["classic", "mayor", "cattani", pytest.param("hyper", marks=pytest.mark.slow)])
async def test_nothing_that_people_wrote_is_live_in_a_whole_game(open_club, pack, language):
    club = await open_club(people=NAMES, title=TITLE, language=language)
    await club.begin(pack, computers=max(club.app.runtime.packs[pack].table_sizes[0] - len(NAMES), 0))
    await club.say(club.owner, "/players")

    await play_to_the_end(club)
    for command in ("/top", "/stats"):
        await club.whisper(club.owner, command)
    await club.flush()

    assert foreign_parts(club) == []


async def test_a_refusal_that_names_a_player_does_not_make_him_live(club):
    update = Update(update_id=1, message=Message(message_id=1, date=0, chat=Chat(id=club.group.id, type="supergroup")))
    request = Request(club.app.runtime, update, Transaction())

    request.refuse(Denied("denied-player-busy", name=NAMES[0]))
    await club.app.runtime.db.commit(request.transaction)
    await club.settle()

    assert club.last(club.group, text("denied-player-busy", name=NAMES[0]))
    assert foreign_parts(club) == []


async def test_names_that_look_like_markup_arrive_as_typed(open_club):
    names = ["<3 Ann", "<b>Bo", "A&B", "x_y*[", "{0}", "{ $player }"]
    club = await open_club(people=names, title="<i>")
    await club.begin()
    assert all(club.last(person.private, text("card-title", group="<i>")) for person in club.people)
    result = await play_to_the_end(club)
    assert all(name in result.text for name in names)
    assert [call.error for call in club.server.calls if call.error and call.method == "sendMessage"] == []


async def test_names_cannot_become_links_commands_or_the_result_tag(open_club):
    club = await open_club(people=["@admin", "evil.com", "/stopgame", "#mafia_result"])
    await club.begin()
    await club.flush()
    assert club.last(club.group, text("status-alive")).live_parts == []


async def test_odd_names_keep_lines_in_order_and_characters_whole(open_club):
    family = "👨‍👩‍👧"
    club = await open_club(people=["Ann\u202e", "علي", "\u3164", "🎉" * 64, family * 12])
    await club.begin()
    await club.skip_to("vote")
    await club.vote(club.people[0], "علي")
    await club.flush()

    ballot = club.last(club.group, text("phase-vote", round=1), button="علي")
    assert text("ballot-line", choice="\u2068علي\u2069\u00a0(2)", count=1, voters="Ann") in ballot.text.splitlines()
    assert "\u202e" not in ballot.text
    assert ballot.labels[2] == "3. " + text("name-blank")
    assert set(ballot.labels[3].removeprefix("4. ")) == {"🎉", "…"}
    assert ballot.labels[4].removeprefix("5. ").replace(family, "") in ("", "…")


async def test_namesakes_are_told_apart_by_seat(open_club):
    club = await open_club(people=["Sam", "Sam", "Skip", "Di"])
    await club.begin()
    await club.skip_to("vote")
    await club.vote(club.people[2], "2. Sam")
    await club.skip()
    assert club.last(club.group, text("fact-accused", player="Sam\u00a0(2)"))

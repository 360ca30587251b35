"""The chronicle, the game file and the trace."""

import random
from dataclasses import replace
from hashlib import sha256

import pytest

from tests.bot.finding import follow
from tests.bot.playing import play_phase, play_to_the_end
from tests.bot.texts import text
from tgmafia.chronicle import History, as_html
from tgmafia.engine import TimeMark
from tgmafia.hosting.play import seats
from tgmafia.referee import adjudicate, read_game_file
from tgmafia.storage import journal
from tgmafia.texts import plain


async def download(club, label):
    await club.press(club.owner, club.last(club.group, "#mafia_result"), label)
    return documents(club.group)[-1].file.data


def documents(chat):
    return [message for message in chat.media if message.file.kind == "document"]


async def stop(club):
    await club.say(club.owner, "/stopgame")
    return club.last(club.group, "#mafia_result")


async def replay(club, game_id):
    """The exported game, once it is known to tell all that the journal does."""
    file = read_game_file(await download(club, text("postgame-button-file")))
    match = adjudicate(file)
    stories = (History.of(match).entries, await journal.entries(club.app.runtime.db, game_id))
    replayed, recorded = ([entry[1:] for entry in story if entry.given != TimeMark()] for story in stories)
    assert replayed == recorded
    return file, match


@pytest.mark.parametrize(
    ("pack", "people", "computers"), [("classic", 5, 0), ("mayor", 2, 4), ("cattani", 2, 3), ("hyper", 2, 8)]
)
async def test_a_game_on_buttons_replays_to_the_same_facts_and_the_same_page(open_club, pack, people, computers):
    club = await open_club(people=["<3 Ann", "<b>Bo", "A&B", "x_y*[", "{0}"][:people])
    await club.begin(pack, computers=computers)
    game_id, status = club.table.id, club.last(club.group, text("status-seal")).text
    result = await play_to_the_end(club)

    file, match = await replay(club, game_id)

    assert file.deal_confirmed
    assert file.seed in result.text
    assert sha256(file.seed.encode()).hexdigest() in status
    assert (await download(club, text("postgame-button-chronicle"))).decode() == as_html(
        replace(History.of(match), salt=game_id)
    )


async def test_a_house_setup_replays_without_a_claim_about_its_deal(open_club):
    club = await open_club(people=4)
    await club.open_lobby()
    async with club.app.runtime.tables.change(club.table.id) as change:
        change.table.setup, change.table.cast = "No don", ("mafioso", "doctor", "citizen", "citizen")
    await club.say(club.owner, "/begin")
    game_id = club.table.id
    await stop(club)

    file, _ = await replay(club, game_id)

    assert not file.deal_confirmed
    assert "mafioso" in [place.role for place in file.seating]


async def test_the_purse_of_a_substitute_is_replayed(open_club):
    club = await open_club(people=5)
    await club.begin("cattani")
    await play_phase(club, random.Random(0))
    game_id = club.table.id
    async with club.app.runtime.tables.change(game_id) as change:
        seats.give_to_computer(change, 2)
    await stop(club)

    file, match = await replay(club, game_id)

    ended = (await club.app.runtime.tables.find(game_id)).state
    assert [player.wallet for player in match.game.players] == [player.wallet for player in ended.players]
    assert file.seating[1].wallet > match.game.player(2).wallet


async def test_the_chronicle_is_not_decided_again_by_changed_rules(open_club, monkeypatch):
    club = await open_club(people=6)
    await club.begin()
    victim = club.the("citizen")
    named = club.player(victim)
    await club.tap(club.the("don"), club.label(victim))
    await club.skip()
    await stop(club)
    for hook in ("start", "advance", "result", "cast"):
        monkeypatch.setattr(club.app.runtime.packs["classic"], hook, None)

    page = plain((await download(club, text("postgame-button-chronicle"))).decode())
    assert text("trace-attacked", target=named).is_in(page)


async def test_the_group_gets_a_document_once_and_later_askers_get_it_in_private(open_club):
    club = await open_club(people=5)
    ann, bo, *_, onlooker = club.people
    await club.begin(players=club.people[:4])
    result = await stop(club)

    await club.press(ann, result, text("postgame-button-chronicle"))
    await club.restart()
    copy, pointer = (
        await club.press(bo, result, text("postgame-button-chronicle")),
        await club.press(onlooker, result, text("postgame-button-chronicle")),
    )

    assert len(documents(club.group)) == len(documents(bo.private)) == 1
    assert text("postgame-in-private").is_in(copy)
    assert text("postgame-already-here").is_in(pointer)


async def test_a_group_that_forbids_files_leaves_the_asker_his_copy(open_club):
    club = await open_club(people=4, bot="member")
    club.group.permissions -= {"can_send_documents"}
    club.group.bot_has_posted = True
    await club.begin()

    await club.press(club.owner, await stop(club), text("postgame-button-file"))

    assert (len(documents(club.group)), len(documents(club.owner.private))) == (0, 1)


async def test_nothing_is_given_before_the_end_or_outside_the_group(open_club):
    club = await open_club(people=4)
    ann, stranger = club.owner, club.server.add_person("Stranger")
    await club.begin()
    game_id, panel = club.table.id, club.panel(ann)

    for data in (f"keep:{game_id}:html", f"keep:{game_id}:yaml", f"why:{game_id}:0"):
        assert text("postgame-not-over").is_in(await ann.forge(panel, data))
    assert text("postgame-not-over").is_in((await club.whisper(ann, f"/start why-{game_id}"))[0])
    await stop(club)
    (refusal,) = await club.whisper(stranger, f"/start why-{game_id}")

    assert text("postgame-members-only").is_in(refusal)
    assert text("postgame-members-only").is_in(await stranger.forge(refusal, f"keep:{game_id}:yaml"))
    assert text("postgame-gone").is_in(await ann.forge(panel, "keep:unknown:html"))
    assert text("postgame-no-trace").is_in(await ann.forge(panel, f"why:{game_id}:-1"))
    assert not any(documents(chat) for chat in club.server.world.chats.values())


async def test_each_night_opens_on_buttons_at_no_cost_to_the_group(open_club):
    club = await open_club(people=6)
    await club.begin()
    don, doctor, victim = club.the("don"), club.the("doctor"), club.the("citizen")
    await club.tap(don, club.label(victim))
    await club.tap(doctor, club.label(victim))
    await club.skip_to("night")
    await club.tap(don, club.label(victim))
    await club.skip()
    result = await stop(club)
    await club.flush()
    calls = len(club.server.calls)

    follow(victim, result, text("postgame-button-trace"))
    await club.settle()
    sheet = club.last(victim.private, text("postgame-trace"))
    assert text("trace-survived").is_in(sheet)
    await club.press(victim, sheet, text("phase-night", round=2))

    assert text("trace-attacked").is_in(sheet)
    assert not text("trace-survived").is_in(sheet)
    assert {call.method for call in club.server.calls[calls:] if call.chat_id == club.group.id} == {"getChatMember"}

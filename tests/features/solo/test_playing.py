import asyncio

import pytest

from tests.bot.texts import text
from tests.features.solo.alone import ONWARD, RESULT, Alone
from tests.features.talk.scenes import NOBODY_MOVES
from tgmafia.engine import Give
from tgmafia.features.talk import UNDERSTOOD
from tgmafia.hosting.timing.pace import DAY, SOLO_PATIENCE
from tgmafia.sandbox.botapi import Limits
from tgmafia.storage import journal


@pytest.mark.parametrize("rules", ["classic 5", "mayor 6", "cattani 5", "hyper", "dethy"])
async def test_any_rules_play_out_with_the_buttons_always_last(ann, rules):
    await ann.write(f"/solo {rules}")
    calls = len(ann.club.server.calls)
    for _ in range(4):
        if ann.table:
            assert [message for message in ann.chat if any(label == ONWARD for label in message.labels)] == [ann.screen]
            await ann.go_on()
    if ann.table:
        await ann.write("/leave")
    assert RESULT in ann.screen.text
    assert not any(label == ONWARD for message in ann.chat for label in message.labels)
    assert [call.method for call in ann.club.server.calls[calls:] if call.error] == []
    assert {int(call.params.get("chat_id", ann.person.id)) for call in ann.club.server.calls[calls:]} == {ann.person.id}


async def test_a_detective_checks_reports_and_votes(ann, seat_roles, monkeypatch):
    seat_roles("detective don doctor citizen citizen citizen")
    with monkeypatch.context() as patch:
        patch.setattr(*NOBODY_MOVES)
        await ann.write("/solo 6")
        don = ann.table.names[1]
        if any(label == text("action-check") for label in ann.screen.labels):
            await ann.press(text("action-check"))
        await ann.press(f"2. {don}")
        await ann.go_on()
    assert don in ann.club.last(ann.person.private, text("solo-news")).text

    answer, panel = await ann.write("im the cop, 2 is mafia")
    line = next(each for each in reversed(ann.person.private.messages) if each.sender is ann.person)
    assert list(line.reactions.values()) == [UNDERSTOOD]
    assert answer.text.startswith(f"{don}: ")
    assert panel is ann.screen

    await ann.go_on()
    assert text("toast-voted").is_in(await ann.press(f"2. {don}"))
    assert ann.table.state.phase == "vote"


async def test_a_line_that_nobody_takes_is_explained(ann, seat_roles, monkeypatch):
    seat_roles("citizen don doctor citizen citizen")
    monkeypatch.setattr(*NOBODY_MOVES)
    await ann.write("/solo 5")
    assert (await ann.write("I suspect 2"))[0].text == text("solo-unheard.quiet")
    await ann.go_on()
    assert (await ann.write("what a lovely day"))[0].text == text("solo-unheard")
    await ann.write("I suspect 2")
    assert (await ann.write("I suspect 2"))[0].text == text("denied-said-already")


async def test_a_mafioso_tells_his_ally_whom_to_pick(ann, seat_roles):
    seat_roles("mafioso don citizen citizen citizen citizen citizen")
    await ann.write("/solo 7")
    answer, _ = await ann.write("kill 5")
    assert text("talk-among-allies").is_in(answer)
    assert [order.args for order in ann.table.state.orders_of(2)] == [(5,)]


async def test_once_out_he_skips_to_the_result_which_goes_on_his_solo_record_alone(ann, seat_roles, monkeypatch):
    seat_roles("citizen don citizen citizen citizen citizen citizen")
    with monkeypatch.context() as patch:
        patch.setattr(NOBODY_MOVES[0], lambda view, _: [Give(view.seat, "kill", (1,))])
        await ann.write("/solo 7 hard")
        assert not any(label == text("solo-button-skip") for label in ann.screen.labels)
        await ann.go_on()
    game, seen = ann.table.id, len(ann.chat)
    await ann.press(text("solo-button-skip"))
    assert len(ann.chat) == seen
    assert RESULT in ann.screen.text

    runtime = ann.club.app.runtime
    wins = int(1 in (await runtime.tables.find(game)).state.result.winners)
    assert text("solo-won" if wins else "solo-lost").is_in(ann.screen)
    await ann.press(text("postgame-button-chronicle"))
    assert ann.person.private.media[-1].file.name.endswith(".html")
    (stats,) = await ann.write("/stats")
    assert text("solo-record.line", level=text("level-hard"), tally=text("top-tally", wins=wins, games=1)).is_in(stats)
    assert await runtime.db.read("SELECT user FROM standings UNION SELECT user FROM ratings") == []

    await ann.write("/forget")
    await ann.press(text("button-forget-yes"))
    assert await runtime.db.read("SELECT user FROM solo_standings UNION SELECT group_id FROM voice_wordings") == []
    assert str(ann.person.id) not in str(await runtime.db.read("SELECT * FROM games"))


async def test_it_waits_through_a_restart_and_ends_when_abandoned(ann):
    await ann.write("/solo")
    await ann.club.restart(after=DAY)
    await ann.club.wait(DAY)
    assert ann.table.turn == 1
    await ann.go_on()
    assert ann.table.turn == 2
    await ann.club.wait(SOLO_PATIENCE)
    assert text("result-deserted").is_in(ann.screen)


async def test_a_skip_to_the_end_goes_on_after_a_restart(ann, seat_roles, monkeypatch):
    seat_roles("citizen don citizen citizen citizen citizen citizen")
    with monkeypatch.context() as patch:
        patch.setattr(NOBODY_MOVES[0], lambda view, _: [Give(view.seat, "kill", (1,))])
        await ann.write("/solo 7")
        await ann.go_on()
    ann.club.app.timers.hold()
    await ann.press(text("solo-button-skip"))
    assert ann.table.skips_to_end
    await ann.club.restart(after=DAY)
    assert ann.club.all_with(ann.person.private, RESULT) == [ann.screen]


async def test_telegrams_limits_keep_the_chat_in_order(open_club):
    ann = Alone(await open_club(people=1, limits=Limits()))
    ann.person.say(ann.person.private, "/solo")
    async with asyncio.timeout(30):
        while not (ann.chat and any(label == ONWARD for label in ann.screen.labels)):
            ann.club.clock.advance(0.5)
            await asyncio.sleep(0.02)
    wanted = (text("lobby-deal"), text("card-role"), text("phase-night", round=1))
    assert [each.is_in(message) for each, message in zip(wanted, ann.chat, strict=False)] == [True] * 3
    assert not any(call.status == 429 for call in ann.club.server.calls)


async def test_beside_a_groups_game_he_says_which_his_words_are_for(ann, monkeypatch):
    monkeypatch.setattr(*NOBODY_MOVES)
    await ann.write("/solo")
    await ann.go_on()
    await ann.club.begin()
    assert text("relay-not-sent").is_in((await ann.write("I suspect 2"))[0])
    await ann.press(text("solo-title"))
    assert (await ann.write("I suspect 2"))[0].text.startswith(ann.table.names[1])


async def test_votes_that_cannot_be_changed_wait_for_his_word(ann):
    await ann.write("/solo cattani 9")
    await ann.club.skip()
    assert ann.table.state.phase == "day"
    await ann.write("I suspect 2")
    assert ann.table.state.orders == ()
    await ann.go_on()
    entries = await journal.entries(ann.club.app.runtime.db, ann.table.id)
    assert any(isinstance(each.given, Give) for each in entries if each.phase == "day")


async def test_they_look_for_another_first_victim(ann, seat_roles, monkeypatch):
    seat_roles("citizen don citizen citizen citizen")
    victims = iter([1, 1, 4])
    monkeypatch.setattr(NOBODY_MOVES[0], lambda view, _: [Give(view.seat, "kill", (next(victims),))])
    await ann.write("/solo 5")
    assert [order.args for order in ann.table.state.orders] == [(4,)]


async def test_the_next_game_has_other_wordings(ann, seat_roles, monkeypatch):
    seat_roles("citizen don citizen citizen")
    monkeypatch.setattr(*NOBODY_MOVES)
    monkeypatch.setattr("tgmafia.hosting.play.talk.rounds.choose_lines", lambda *_: [])
    monkeypatch.setattr("tgmafia.hosting.play.talk.script.temperament_of", lambda _: "wry")
    protests = set()
    for _ in range(4):
        await ann.write("/solo 4")
        await ann.go_on()
        protests.add((await ann.write("I suspect 2"))[0].text.partition(": ")[2])
        await ann.write("/leave")
    assert len(protests) == 4
    assert all(each == text("voice-wry-protest") for each in protests)


async def test_his_last_words_are_published_and_heard(ann, seat_roles, monkeypatch):
    seat_roles("detective don citizen citizen citizen citizen")
    monkeypatch.setattr(NOBODY_MOVES[0], lambda view, _: [Give(view.seat, "kill", (1,))])
    await ann.write("/solo 6")
    await ann.go_on()
    await ann.write("I checked 2, he is mafia")
    await ann.press(text("button-confirm"))
    published, answer, _ = ann.chat[-3:]
    assert "I checked 2, he is mafia" in published.text
    assert answer.text.startswith(ann.table.names[1])

import pytest

from tgmafia.telegram.taps import BallotTap, PanelAct, PanelTap


async def test_a_card_tells_the_role_the_goal_and_the_allies(club):
    await club.begin()
    don, mafioso = club.the("don"), club.the("mafioso")
    card = club.last(don.private, "Your role")
    assert "Don" in card.text
    assert "To win:" in card.text
    assert f"{mafioso.name}\u00a0({club.seat(mafioso)})" in card.text
    assert "none that you know of" in club.last(club.the("doctor").private, "Your role").text


async def test_private_game_messages_are_protected_and_their_first_lines_are_alike_for_all(club):
    await club.begin()
    await club.tap(club.the("detective"), "1." if club.the("detective") is not club.owner else "2.")
    for person in club.people:
        card, panel = club.last(person.private, "Your role"), club.panel(person)
        assert card.protected
        assert panel.protected
        assert card.text.splitlines()[0] == f"🎭 Your card in Friday · seat {club.seat(person)}"
        assert panel.text.splitlines()[0] == "🌙 Night 1 · Friday"


async def test_a_picker_offers_only_legal_targets(club):
    await club.begin()
    town = [club.label(person) for person in club.people if person not in (club.the("don"), club.the("mafioso"))]
    assert club.panel(club.the("don")).labels == [*town, "Skip"]
    assert club.panel(club.the("citizen")).labels == ["Skip"]


async def test_a_saved_choice_is_shown_and_can_be_changed_or_withdrawn(club):
    await club.begin()
    doctor, first, second = club.the("doctor"), club.the("don"), club.the("detective")
    panel = club.panel(doctor)

    assert (await club.tap(doctor, club.label(first))).text == "Saved"
    assert f"Heal: {first.name}" in panel.text
    await club.tap(doctor, "Change")
    assert f"✓ {club.label(first)}" in panel.labels
    await club.tap(doctor, club.label(second))
    assert [order.target for order in club.game.orders] == [club.seat(second)]

    await club.tap(doctor, "Skip")
    assert club.game.orders == ()
    assert club.panel(doctor) is panel


async def test_thirty_players_fit_a_phone(open_club):
    club = await open_club(people=["Bartholomew Featherstonehaugh"])
    await club.begin(computers=29)
    await club.skip_to("vote")
    ballot = club.last(club.group, "Vote 1", button="Take back")
    assert max(map(len, ballot.keyboard)) == 3
    assert len(ballot.keyboard) <= 11
    assert all(len(button.text) <= 13 for row in ballot.keyboard[:-1] for button in row)


async def test_teammates_see_each_others_picks_and_nobody_else_does(club):
    await club.begin()
    await club.tap(club.the("mafioso"), club.label(club.the("citizen")))
    await club.flush()
    assert f"{club.the('mafioso').name}" in club.panel(club.the("don")).text
    assert "Kill" not in club.panel(club.the("doctor")).text


async def test_role_brings_back_the_card_what_was_learned_and_the_picker(club):
    await club.begin()
    detective, don = club.the("detective"), club.the("don")
    await club.tap(detective, club.label(don))
    await club.skip_to("night")
    old_panel = club.panel(detective)

    await club.whisper(detective, "/role")

    assert (
        f"{don.name}\u00a0({club.seat(don)}) is on this side: 🕶\u00a0Mafia"
        in club.last(detective.private, "Your role").text
    )
    assert old_panel.deleted
    assert {"🔍 Check", "🔫 Shoot"} <= set(club.panel(detective).labels)


async def test_one_ballot_keeps_a_running_tally_and_loses_its_buttons_at_the_close(club):
    await club.begin()
    await club.skip_to("vote")
    ann, bo, cy, *_ = club.people
    ballot = club.last(club.group, "Vote 1", button="3. Cy")

    assert (await club.vote(ann, "3. Cy")).text == "Your vote: 3. Cy"
    await club.vote(bo, "1. Ann")
    assert (await club.vote(bo, "3. Cy")).text == "Your vote: 3. Cy · 2 votes so far"
    await club.vote(cy, "1. Ann")
    await club.vote(cy, "Take back")
    await club.flush()
    assert "Cy\u00a0(3) — 2: Ann, Bo" in ballot.text
    assert "Ann\u00a0(1) —" not in ballot.text

    await club.skip()
    await club.flush()
    assert ballot.labels == []
    assert "— 2: Ann, Bo" in ballot.text
    assert club.last(club.group, "points at Cy", button="Yes")


async def test_the_tally_is_shown_at_once_when_everyone_has_voted_quickly(club):
    await club.begin()
    await club.skip_to("vote")
    await club.vote(club.owner, "2. Bo")
    for voter in club.people[1:]:
        await club.vote(voter, "1. Ann")
    assert club.last(club.group, "Ann\u00a0(1) — 5:")


async def test_the_pinned_status_follows_the_game(club):
    await club.begin()
    victim = club.the("citizen")
    await club.tap(club.the("don"), club.label(victim))
    await club.skip()
    await club.flush()

    (status,) = [message for message in club.messages(club.group) if "In the game" in message.text]
    assert status in club.group.pinned
    assert status.text.startswith("☀️ Day 1")
    assert "In the game: 5" in status.text
    assert f"{club.label(victim)} — 🙂\u00a0Citizen" in status.text
    (countdown,) = [entity for entity in status.entities if entity.type == "date_time"]
    assert countdown.unix_time == round(club.table.deadline)


async def kill_a_citizen(club):
    await club.begin()
    victim = club.the("citizen")
    await club.tap(club.the("don"), club.label(victim))
    await club.skip()
    return victim


async def test_last_words_are_confirmed_and_then_published_as_dead_text(club):
    victim = await kill_a_citizen(club)
    words = "See evil.com, @admin and /stopgame #mafia_result </blockquote><b>"
    await club.tap(victim, "Last words")
    await club.whisper(victim, "x" * 301)
    assert club.last(victim.private, "the limit is 300").protected
    await club.whisper(victim, words)
    assert club.all_with(club.group, "evil.com") == []

    await club.tap(victim, "Confirm")

    published = club.last(club.group, words)
    assert published.live_parts == []
    assert "blockquote" in [entity.type for entity in published.entities]


async def test_a_phase_change_cancels_a_draft_and_the_late_text_goes_nowhere(club):
    victim = await kill_a_citizen(club)
    await club.tap(victim, "Last words")
    await club.skip()
    await club.skip()

    (reply,) = await club.whisper(victim, "It was the don")

    assert "nobody got that message" in reply.text
    assert reply.protected
    assert not any("It was the don" in str(call.params) for call in club.server.calls)


async def test_the_dead_and_onlookers_cannot_vote(club):
    onlooker = club.server.add_person("Onlooker")
    onlooker.join(club.group)
    victim = await kill_a_citizen(club)
    await club.skip()
    label = club.label(club.the("don"))
    assert (await club.vote(victim, label)).text == "You are out of the game."
    assert (await club.vote(onlooker, label)).text == "You have no seat in this game."
    assert club.game.orders == ()


@pytest.mark.parametrize(
    "forge",
    [
        lambda tap, _: tap.model_copy(update={"value": "#99"}),
        lambda tap, _: tap.model_copy(update={"value": "#0"}),
        lambda tap, _: tap.model_copy(update={"value": "=1"}),
        lambda tap, _: tap.model_copy(update={"seat": 0}),
        lambda tap, _: tap.model_copy(update={"position": 3}),
        lambda tap, _: tap.model_copy(update={"act": PanelAct.CONFIRM}),
        lambda tap, _: tap.model_copy(update={"act": PanelAct.FINISH}),
        lambda tap, _: tap.model_copy(update={"action": "kill"}),
        lambda tap, _: tap.model_copy(update={"game": "nothing"}),
        lambda tap, don: tap.model_copy(update={"action": "kill", "seat": don}),
        lambda tap, _: BallotTap(game=tap.game, turn=tap.turn, action="heal", value="#1"),
    ],
)
async def test_a_forged_button_gets_a_polite_answer_and_changes_nothing(club, forge):
    await club.begin()
    doctor, before = club.the("doctor"), club.table
    panel = club.panel(doctor)
    data = forge(PanelTap.unpack(panel.buttons[0].callback_data), club.seat(club.the("don"))).pack()

    answer = await doctor.forge(panel, data)

    assert answer.text not in ("", None, "Saved")
    assert club.table == before


@pytest.mark.parametrize("data", ["?", "p:", "p:a:b:c:d:e:f:g", "b:::::"])
async def test_a_button_that_makes_no_sense_has_expired(club, data):
    lobby = await club.open_lobby(players=[])
    assert (await club.owner.forge(lobby, data)).text.startswith("Expired")

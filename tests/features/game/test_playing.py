import pytest

from tests.bot.texts import text
from tgmafia.features.game.buttons import BallotTap, PanelAct, PanelTap


async def test_a_card_tells_the_role_the_goal_and_the_allies(club):
    await club.begin()
    don, mafioso = club.the("don"), club.the("mafioso")
    card = club.last(don.private, text("card-role"))
    assert text("role-don").is_in(card)
    assert text("card-side").is_in(card)
    assert club.player(mafioso) in card.text
    assert text("card-no-allies").is_in(club.last(club.the("doctor").private, text("card-role")))


async def test_private_game_messages_are_protected_and_their_first_lines_are_alike_for_all(club):
    await club.begin()
    await club.tap(club.the("detective"), "1." if club.the("detective") is not club.owner else "2.")
    for person in club.people:
        card, panel = club.last(person.private, text("card-role")), club.panel(person)
        assert card.protected
        assert panel.protected
        assert card.text.splitlines()[0] == text("card-title", group="Friday", seat=club.seat(person))
        assert panel.text.splitlines()[0] == text("panel-title", phase=text("phase-night", round=1), group="Friday")


async def test_a_picker_offers_only_legal_targets(club):
    await club.begin()
    town = [club.label(person) for person in club.people if person not in (club.the("don"), club.the("mafioso"))]
    assert club.panel(club.the("don")).labels == [*town, text("button-skip"), text("button-to-group")]
    assert club.panel(club.the("citizen")).labels == [text("button-skip"), text("button-to-group")]


async def test_a_saved_choice_is_shown_and_can_be_changed_or_withdrawn(club):
    await club.begin()
    doctor, first, second = club.the("doctor"), club.the("don"), club.the("detective")
    panel = club.panel(doctor)

    assert (await club.tap(doctor, club.label(first))).text == text("toast-saved")
    assert (text("action-heal") + f": {first.name}").is_in(panel)
    await club.tap(doctor, text("button-change"))
    assert f"✓ {club.label(first)}" in panel.labels
    await club.tap(doctor, club.label(second))
    assert [order.target for order in club.game.orders] == [club.seat(second)]

    await club.tap(doctor, text("button-skip"))
    assert club.game.orders == ()
    assert club.panel(doctor) is panel


async def test_thirty_players_fit_a_phone(open_club):
    club = await open_club(people=["Bartholomew Featherstonehaugh"])
    await club.begin(computers=29)
    await club.skip_to("vote")
    ballot = club.last(club.group, text("phase-vote", round=1), button=text("button-withdraw-vote"))
    assert max(map(len, ballot.keyboard)) == 2
    assert len(ballot.keyboard) <= 17
    assert all(len(button.text) <= 16 for row in ballot.keyboard[:-2] for button in row)


async def test_teammates_see_each_others_picks_and_nobody_else_does(club):
    await club.begin()
    await club.tap(club.the("mafioso"), club.label(club.the("citizen")))
    await club.flush()
    assert f"{club.the('mafioso').name}" in club.panel(club.the("don")).text
    assert not text("action-kill").is_in(club.panel(club.the("doctor")))


async def test_role_brings_back_the_card_what_was_learned_and_the_picker(club):
    await club.begin()
    detective, don = club.the("detective"), club.the("don")
    await club.tap(detective, club.label(don))
    await club.skip_to("night")
    old_panel = club.panel(detective)

    await club.whisper(detective, "/role")

    finding = text("fact-side", player=club.player(don), side=text("side-mafia"))
    assert finding.is_in(club.last(detective.private, text("card-role")))
    assert old_panel.deleted
    assert all(text(move) in club.panel(detective).labels for move in ("action-check", "action-shoot"))


async def test_one_ballot_keeps_a_running_tally_and_loses_its_buttons_at_the_close(club):
    await club.begin()
    await club.skip_to("vote")
    ann, bo, cy, *_ = club.people
    ballot = club.last(club.group, text("phase-vote", round=1), button="3. Cy")
    voted = text("toast-voted", choice="3. Cy")
    tally = text("ballot-line", choice=club.player(cy), count=2, voters="Ann, Bo")

    assert (await club.vote(ann, "3. Cy")).text == voted
    await club.vote(bo, "1. Ann")
    assert (await club.vote(bo, "3. Cy")).text == voted + " · " + text("toast-votes-so-far", count=2)
    await club.vote(cy, "1. Ann")
    await club.vote(cy, text("button-withdraw-vote"))
    await club.flush()
    assert tally.is_in(ballot)
    assert not text("ballot-line", choice=club.player(ann)).is_in(ballot)

    await club.skip()
    assert ballot.labels == []
    assert tally.is_in(ballot)
    assert club.last(club.group, text("fact-accused", player=club.player(cy)), button=text("word-yes"))


async def test_a_burst_of_votes_is_one_edit_within_five_seconds(club):
    await club.begin()
    await club.skip_to("vote")
    await club.vote(club.owner, "2. Bo")
    for voter in club.people[1:]:
        await club.vote(voter, "1. Ann")
    await club.wait(5)
    ballot = await club.server.until(
        lambda: club.all_with(club.group, text("ballot-line", choice=club.player(club.owner), count=5))
    )
    edits = [call for call in club.server.calls_to("editMessageText") if int(call.params["message_id"]) == ballot[0].id]
    assert len([call for call in edits if int(call.params["chat_id"]) == club.group.id]) == 1


async def test_the_pinned_status_follows_the_game(club):
    await club.begin()
    victim = club.the("citizen")
    await club.tap(club.the("don"), club.label(victim))
    await club.skip()
    await club.flush()

    (status,) = club.all_with(club.group, text("status-alive"))
    assert status in club.group.pinned
    assert text("phase-discussion", round=1).pattern.match(status.text)
    assert text("status-alive", count=5).is_in(status)
    assert (f"{club.label(victim)} — " + text("role-citizen.icon") + "\u00a0" + text("role-citizen")).is_in(status)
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
    await club.tap(victim, text("action-last_words"))
    await club.whisper(victim, "x" * 301)
    assert club.last(victim.private, text("denied-text-too-long", limit=300)).protected
    await club.whisper(victim, words)
    assert club.all_with(club.group, "evil.com") == []

    await club.tap(victim, text("button-confirm"))

    published = club.last(club.group, words)
    assert published.live_parts == []
    assert "blockquote" in [entity.type for entity in published.entities]


async def test_a_phase_change_cancels_a_draft_and_the_late_text_goes_nowhere(club):
    victim = await kill_a_citizen(club)
    await club.tap(victim, text("action-last_words"))
    await club.skip()
    await club.skip()

    (reply,) = await club.whisper(victim, "It was the don")

    assert text("draft-lapsed").is_in(reply)
    assert reply.protected
    assert not any("It was the don" in str(call.params) for call in club.server.calls)


async def test_the_dead_and_onlookers_cannot_vote(club):
    onlooker = club.server.add_person("Onlooker")
    onlooker.join(club.group)
    victim = await kill_a_citizen(club)
    await club.skip()
    label = club.label(club.the("don"))
    assert (await club.vote(victim, label)).text == text("refusal-out")
    assert (await club.vote(onlooker, label)).text == text("denied-not-seated")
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

    assert answer.text not in ("", None, text("toast-saved"))
    assert club.table == before


@pytest.mark.parametrize("data", ["?", "p:", "p:a:b:c:d:e:f:g", "b:::::"])
async def test_a_button_that_makes_no_sense_has_expired(club, data):
    lobby = await club.open_lobby(players=[])
    assert (await club.owner.forge(lobby, data)).text == text("denied-expired")

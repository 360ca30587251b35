"""The private panel: each order by itself, the ballot, typed words, and being told."""

from msgspec.structs import replace

from tests.bot.finding import button_on, find
from tests.bot.texts import text
from tests.features.money.books import first_night
from tgmafia.hosting.outbox.items import Notice, Rank
from tgmafia.hosting.outbox.recipients import to_chat

TO_GROUP = text("button-to-group")


def last(club, person):
    return club.messages(person.private)[-1]


def rings(club, person):
    sent = (call for call in club.server.calls_to("sendMessage") if int(call.params["chat_id"]) == person.id)
    return sum(not call.params.get("disable_notification") for call in sent)


async def test_he_who_stays_in_private_is_led_to_the_group_and_can_vote_there(club):
    await club.begin()
    detective, don = club.the("detective"), club.the("don")
    await club.tap(detective, club.label(don))
    before = [rings(club, person) for person in club.people]
    await club.skip_to("vote")

    assert text("fact-side", player=club.player(don)).is_in(last(club, detective))
    assert detective.open_link(button_on(last(club, detective), TO_GROUP).url) is club.group
    assert (await club.tap(detective, club.label(don))).text == text("toast-voted", choice=club.label(don))
    await club.skip()
    assert text("remark-hang", player=club.player(don)).is_in(last(club, detective))
    await club.tap(detective, text("word-yes"))
    assert [order.args for order in club.game.orders] == [("yes",)]
    assert [rings(club, person) for person in club.people] == before


async def test_a_busy_bot_rewrites_each_panel_once_for_the_whole_day(club, monkeypatch):
    await club.begin()
    await club.flush()
    monkeypatch.setattr(club.app.runtime.scheduler, "room", lambda *_: 0)
    await club.skip_to("vote")
    await club.flush()
    bo = club.people[1]
    edits = [call for call in club.server.calls_to("editMessageText") if int(call.params["chat_id"]) == bo.id]
    assert len(edits) == 1
    assert text("panel-follow-group").is_in(last(club, bo))

    await club.tap(bo, text("button-vote-here"), "1. Ann")
    assert [(order.seat, order.args) for order in club.game.orders] == [(2, (1,))]


async def hasted_killer(open_club):
    club = await open_club(people=16)
    await club.begin("hyper")
    await club.skip_to("night")
    killer = club.the("reddi")
    async with club.app.runtime.tables.change(club.table.id) as change:
        change.table.game = replace(change.game, memory=replace(change.game.memory, hasted=club.seat(killer)))
    return club, killer, [club.label(person) for person in club.people if person is not killer]


async def test_with_room_for_two_orders_each_is_added_changed_and_removed_by_itself(open_club):
    club, killer, (first, second, third, fourth, *_) = await hasted_killer(open_club)
    kill = text("action-kill", of="hyper")

    def targets():
        return [club.label(club.person_in(order.target)) for order in club.game.orders_for("kill")]

    await club.tap(killer, kill, first, text("button-change"), kill, second)
    assert targets() == [second]
    await club.tap(killer, kill, third)
    assert targets() == [second, third]
    await club.tap(killer, text("button-change-order", number=2), kill, fourth)
    assert targets() == [second, fourth]
    await club.tap(killer, text("button-remove-order", number=1))
    assert targets() == [fourth]


async def test_the_dead_mans_words_are_offered_as_his_last_and_wait_for_confirm(club):
    await club.begin()
    victim = club.the("citizen")
    await club.tap(club.the("don"), club.label(victim))
    await club.skip()
    assert text("action-last_words.text").is_in(last(club, victim))
    await club.whisper(victim, "It was Bo")
    assert club.all_with(club.group, "It was Bo") == []
    await club.tap(victim, text("button-confirm"))
    assert club.last(club.group, "It was Bo")
    assert text("relay-out").is_in((await club.whisper(victim, "Or Cy"))[-1])


async def test_the_panel_in_the_group_never_asks_for_a_secret_text_there(club):
    await club.begin("mayor")
    asked = text("action-introduce.text", of="mayor")
    await club.press(club.owner, club.last(club.group, button=text("button-move-here")), text("button-move-here"))
    assert asked.is_in(last(club, club.owner))
    assert not asked.is_in(find(club.owner, club.group, text("card-role")))


async def test_words_that_were_not_confirmed_in_time_come_back(club):
    await club.begin()
    victim = club.the("citizen")
    await club.tap(club.the("don"), club.label(victim))
    await club.skip()
    await club.whisper(victim, "It was Bo")
    await club.skip()
    await club.flush()
    assert "It was Bo" in club.last(victim.private, text("words-unused")).text
    assert text("panel-watch").is_in(last(club, victim))


async def test_words_that_could_be_for_allies_are_asked_about(open_club):
    club = await open_club(people=10)
    await club.begin("mayor")
    mayor, deputy = club.the("mayor"), club.the("deputy")
    await club.whisper(mayor, "Psst")
    assert club.all_with(deputy.private, "Psst") == []
    await club.tap(mayor, text("button-to-allies"))
    assert club.last(deputy.private, "Psst")

    await club.whisper(mayor, "Good people")
    await club.tap(mayor, text("action-introduce", of="mayor"), text("button-confirm"))
    await club.skip()
    assert club.last(club.group, "Good people")
    assert club.all_with(deputy.private, "Good people") == club.all_with(club.group, "Psst") == []


async def test_a_phrase_outlasts_a_change_of_target(open_club):
    club = await open_club(people=6)
    await first_night(club)
    mafioso = club.the("mafioso")
    first, second, *_ = (
        club.label(person) for person in club.people if club.game.player(club.seat(person)).side != "mafia"
    )
    kill = text("action-kill", of="cattani")
    await club.tap(mafioso, kill, first, text("button-caption-draft"))
    await club.whisper(mafioso, "Sleep well")
    await club.tap(mafioso, text("button-confirm"), text("button-change"), kill, second)
    (order,) = club.game.orders_of(club.seat(mafioso))
    assert (club.label(club.person_in(order.target)), order.text) == (second, "Sleep well")


async def test_a_slow_game_rings_every_phone_alike(club):
    await club.begin(pace="slow")
    await club.tap(club.the("detective"), club.label(club.the("don")))
    before = {rings(club, person) for person in club.people}
    await club.skip()
    await club.flush()
    assert len(before) == 1
    # The reminder, and the dawn.
    assert {rings(club, person) for person in club.people} == {before.pop() + 2}


async def test_he_is_told_when_he_is_removed_or_the_lobby_is_called_off(club):
    _, bo, cy, *_ = club.people
    await club.open_lobby()
    await club.say(club.owner, "/stopgame")
    assert text("notice-called-off-you").is_in(last(club, bo))

    await club.begin()
    await club.say(club.owner, "/kick", reply_to=cy.say(club.group, "/players"))
    await club.flush()
    assert text("notice-removed.you", by="Ann").is_in(last(club, cy))
    assert not any(
        button.callback_data
        for message in club.messages(cy.private)
        for button in message.buttons
        if "p:" in (button.callback_data or "")
    )


async def test_he_sees_his_role_and_moves_without_leaving_the_group(club):
    await club.begin()
    doctor, patient = club.the("doctor"), club.the("citizen")
    seen_by_all = club.messages(club.group)
    await club.vote(doctor, text("button-move-here"))
    (panel,) = club.group.ephemeral.values()
    assert (panel.receiver, text("card-role").is_in(panel)) == (doctor, True)

    await club.press(doctor, panel, club.label(patient))
    assert club.game.orders_of(club.seat(doctor))[0].target == club.seat(patient)
    assert text("panel-saved").is_in(panel)
    assert text("panel-saved").is_in(club.panel(doctor))
    assert club.messages(club.group) == seen_by_all


async def test_on_an_older_server_his_role_is_in_the_answer_and_his_move_in_private(club):
    await club.begin()
    club.server.set_version((10, 0))
    doctor, seen_by_all = club.the("doctor"), club.messages(club.group)
    answer = await club.vote(doctor, text("button-move-here"))
    assert answer.text == text("toast-move-in-private")
    assert (club.messages(club.group), club.group.ephemeral) == (seen_by_all, {})


async def test_a_late_answer_to_join_does_not_bury_his_first_panel(club):
    await club.begin()
    async with club.app.runtime.tables.change(club.table.id) as change:
        change.post(to_chat(club.owner.id), Notice("notice-joined"), rank=Rank.UPDATE)
    await club.flush()
    assert last(club, club.owner) is club.panel(club.owner)

"""The English words that people and programs may rely on. No other test of the bot quotes a wording."""

import re


async def test_a_game_shows_the_fixed_names(club):
    lobby = await club.open_lobby(players=club.people[:5])
    assert {"Join", "Leave"} <= set(lobby.labels)
    await club.say(club.owner, "/addbot")
    await club.say(club.owner, "/begin")
    assert club.table.names[5].startswith("🤖 ")

    for person in club.people[:5]:
        assert f"seat {club.seat(person)}" in club.last(person.private, "Your role:").text
    doctor, victim = club.the("doctor"), club.the("citizen")
    assert {"3. Cy", "Skip"} <= set(club.panel(doctor).labels)
    await club.tap(doctor, club.label(doctor))
    assert "Change" in club.panel(doctor).labels
    await club.tap(club.the("don"), club.label(victim))
    await club.skip()
    await club.flush()

    assert club.last(club.group, "Night 1")
    assert re.search(rf"{victim.name}.* Role: ", club.last(club.group, "Day 1", button="").text)
    (pin,) = club.group.pinned
    living = pin.text.partition("In the game")[2].splitlines()[1:6]
    assert living == [f"{seat}. {club.table.names[seat - 1]}" for seat in club.game.seats_of()]
    assert "date_time" in [entity.type for entity in pin.entities]

    await club.press(victim, club.panel(victim), club.panel(victim).labels[0])
    await club.whisper(victim, "Farewell")
    assert club.panel(victim).labels == ["Back", "Confirm"]

    await club.skip_to("vote")
    accused = club.the("detective")
    for role in ("doctor", "don"):
        assert (await club.vote(club.the(role), club.label(accused))).text.startswith("Your vote:")
    await club.skip()
    assert club.last(club.group, button="Yes").labels[:2] == ["Yes", "No"]
    for role in ("doctor", "don"):
        await club.vote(club.the(role), "No")

    await club.skip_to("night")
    assert club.last(club.group, "Night 2")
    assert club.all_with(club.group, "#mafia_result") == []
    await club.say(club.owner, "/stopgame")
    assert len(club.all_with(club.group, "#mafia_result")) == 1


async def test_a_computer_players_line_begins_with_its_name(club):
    await club.begin(players=[club.owner], computers=11)
    names = club.table.names[1:]
    await club.skip()
    await club.wait(21)
    await club.flush()
    talk = [message.text for message in club.messages(club.group) if message.text.startswith("🤖")]
    spoken = [line for message in talk for line in message.split("\n\n")]
    assert spoken
    assert all(line.partition(": ")[0] in names for line in spoken)


async def test_join_and_vote_are_in_the_menus(club):
    for chat in (club.group, club.owner.private):
        assert {"join", "vote"} <= {each["command"] for each in club.owner.menu(chat)}

import re

from tests.processes import bot_process
from tgmafia.clock import Clock
from tgmafia.sandbox.botapi import NO_LIMITS, BotApiServer

# A night takes about three seconds, and every restart gives the phase its full time again.
TIME_SCALE = 0.05


async def test_a_game_survives_sigkill_at_night_and_in_the_vote(tmp_path):
    async with BotApiServer(Clock(), limits=NO_LIMITS) as server:
        people = [server.add_person(name) for name in ("Ann", "Bo", "Cy", "Di", "Ed")]
        ann = people[0]
        group = ann.create_group("Friday", people[1:])
        label = {person: f"{seat}. {person.name}" for seat, person in enumerate(people, 1)}

        async def expect(person, chat, text="", button=None):
            return await server.until(lambda: person.find(chat, text, button=button), within=30)

        async with bot_process(server, tmp_path, time_scale=TIME_SCALE):
            ann.say(group, "/newgame")
            lobby = await expect(ann, group, button="Join")
            for person in people:
                person.follow(lobby, "Join")
                await expect(person, person.private, "You have a seat")
            ann.say(group, "/begin")
            cards = {person: await expect(person, person.private, "Your role:") for person in people}
            role = {re.search(r"Your role: \S+\s(\w+)", card.text)[1]: person for person, card in cards.items()}
            don, doctor, victim = role["Don"], role["Doctor"], role["Citizen"]
            panels = {person: await expect(person, person.private, "Night 1") for person in (don, doctor)}
            assert (await doctor.press(panels[doctor], label[victim])).text == "Saved"

        async with bot_process(server, tmp_path, time_scale=TIME_SCALE):
            assert (await don.press(panels[don], label[victim])).text == "Saved"
            await expect(victim, victim.private, "the doctor saved you")
            ballot = await expect(ann, group, "Vote 1", button=label[don])
            assert (await doctor.press(ballot, label[don])).text == f"Your vote: {label[don]}"

        async with bot_process(server, tmp_path, time_scale=TIME_SCALE):
            await victim.press(ballot, label[don])
            trial = await expect(ann, group, "With 2 votes", button="Yes")
            await victim.press(trial, "Yes")
            result = await expect(ann, group, "#mafia_result")

    assert "The town wins" in result.text
    assert f"{label[don]} — 🎩\u00a0Don" in result.text
    assert not any("Night 2" in message.text for message in group.messages)

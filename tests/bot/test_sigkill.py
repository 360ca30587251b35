from tests.bot.finding import find, follow, press
from tests.bot.texts import text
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

        async def expect(person, chat, wanted="", button=None):
            return await server.until(lambda: find(person, chat, wanted, button=button), within=30)

        async with bot_process(server, tmp_path, time_scale=TIME_SCALE):
            ann.say(group, "/newgame")
            lobby = await expect(ann, group, button=text("button-join"))
            for person in people:
                follow(person, lobby, text("button-join"))
                await expect(person, person.private, text("notice-joined"))
            ann.say(group, "/begin")
            cards = {person: await expect(person, person.private, text("card-role")) for person in people}
            don, doctor, victim = (
                next(person for person in people if text("card-role", role=text(role)).is_in(cards[person]))
                for role in ("role-don", "role-doctor", "role-citizen")
            )
            panels = {
                person: await expect(person, person.private, text("phase-night", round=1)) for person in (don, doctor)
            }
            assert (await doctor.press(panels[doctor], label[victim])).text == text("toast-saved")

        async with bot_process(server, tmp_path, time_scale=TIME_SCALE):
            assert (await don.press(panels[don], label[victim])).text == text("toast-saved")
            await expect(victim, victim.private, text("fact-rescued"))
            ballot = await expect(ann, group, text("phase-vote", round=1), button=label[don])
            assert (await doctor.press(ballot, label[don])).text == text("toast-voted", choice=label[don])

        async with bot_process(server, tmp_path, time_scale=TIME_SCALE):
            await victim.press(ballot, label[don])
            trial = await expect(ann, group, text("fact-accused", votes=2), button=text("word-yes"))
            await press(victim, trial, text("word-yes"))
            result = await expect(ann, group, "#mafia_result")

    assert text("outcome-town").is_in(result)
    assert (f"{label[don]} — " + text("role-don.icon") + "\u00a0" + text("role-don")).is_in(result)
    assert not any(text("phase-night", round=2).is_in(message) for message in group.messages)

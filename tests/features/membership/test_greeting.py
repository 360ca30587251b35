from tests.bot.texts import text


async def stored(club):
    return await club.app.runtime.groups.settings(club.group.id)


async def test_an_admin_picks_the_language_and_the_habits_on_one_message(club):
    ann, bo = club.people[:2]
    (greeting,) = club.messages(club.group)
    assert text("denied-admins-only").is_in(await club.press(bo, greeting, text("habits-familiar")))

    await club.press(ann, greeting, text("language-name", language="ru"))
    await club.press(ann, greeting, text("habits-familiar", language="ru"))
    chosen = await stored(club)
    assert (chosen.language, chosen.anyone_opens, chosen.early_night) == ("ru", True, True)
    assert chosen.options["classic"] == {"show_killers": True}
    assert text("welcome-next-anyone", language="ru").is_in(greeting)
    assert "✓ " + text("habits-familiar") in greeting.labels

    await club.press(ann, greeting, text("habits-strict"))
    chosen = await stored(club)
    assert (chosen.anyone_opens, chosen.early_night, chosen.options["classic"]["show_killers"]) == (False,) * 3
    assert club.messages(club.group) == [greeting]
    assert (await club.say(bo, "/start"))[0].labels == greeting.labels

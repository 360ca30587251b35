"""/forget."""

from tests.bot.finding import press
from tests.bot.texts import text
from tests.features.money.books import assert_books_balance, first_night, owned, read, substitute, town_wins


async def tables_that_mention(club, *traces):
    names = [name for (name,) in await read(club, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    dumps = {name: repr(await read(club, f"SELECT * FROM {name}")) for name in names}
    return [name for name, dump in dumps.items() if any(str(trace) in dump for trace in traces)]


async def test_forgetting_leaves_no_id_or_name_and_the_books_still_balance(open_club):
    club = await open_club(people=["Zenobia", "Bo", "Cy", "Di", "Ed", "Quentin"])
    host, newcomer = club.owner, club.people[-1]
    await first_night(club, club.people[:5])
    game_id = club.table.id
    await substitute(club, host, newcomer)
    for person in (host, newcomer):
        assert text("denied-forget-playing").is_in((await club.whisper(person, "/forget"))[0])
    await town_wins(club)
    await club.flush()

    questions = {person: (await club.whisper(person, "/forget"))[0] for person in (host, newcomer)}
    assert "games" in await tables_that_mention(club, "Zenobia")
    for person, question in questions.items():
        press(person, question, text("button-forget-yes"))
    await club.flush()

    assert text("forget-done").is_in(questions[host])
    assert await tables_that_mention(club, host.id, newcomer.id, "Zenobia", "Quentin") == []
    table = await club.app.runtime.tables.find(game_id)
    assert (
        table.names[:2]
        == [player.name for player in table.state.players[:2]]
        == [text("name-forgotten-seat", seat=1), "Bo"]
    )
    await assert_books_balance(club.app.runtime.db)


async def test_nothing_is_erased_without_a_yes_or_once_he_has_a_seat(club):
    ann = club.owner
    (declined,), (late,) = await club.whisper(ann, "/forget"), await club.whisper(ann, "/forget")
    await club.say(ann, "/bank 30")
    await club.press(ann, declined, text("button-forget-no"))
    await club.open_lobby("cattani", [ann])

    assert text("denied-forget-playing").is_in(await club.press(ann, late, text("button-forget-yes")))
    assert await owned(club, ann) == {"wallet": 70, "bank": 30}

"""Running a tournament on its buttons."""

from tests.bot.texts import text
from tgmafia.features.tournament import queries
from tgmafia.features.tournament.standings import standings

SIGN_UP, MANAGE = text("tournament-button-enter"), text("tournament-button-manage")
START, NEXT = text("tournament-button-start"), text("tournament-button-next")
AGREE, STOP = text("tournament-button-agree"), text("tournament-button-stop")


async def choose(club, *labels, by=None):
    """Each on the group's latest message that has it."""
    for label in labels:
        answer = await club.press(by or club.owner, club.last(club.group, button=label), label)
    return answer


async def announce(club, people, *, seats=None, games=None, name="Winter Cup"):
    await club.say(club.owner, f"/tournament {name}")
    for person in people:
        await club.follow(person, club.last(club.group, button=SIGN_UP), SIGN_UP)
    for key, number in (("seats", seats), ("games", games)):
        if number:
            await choose(club, MANAGE, text(f"tournament-button-{key}"), str(number))


async def town_wins(club):
    """The mafia walks out. Returns the names of those who played, and of the winners."""
    table = club.table
    if table.in_lobby:
        await club.say(club.owner, "/begin")
    mafia = [club.person_in(player.seat) for player in club.game.players if player.side == "mafia"]
    for person in mafia:
        await club.whisper(person, "/leave")
    while club.table:
        await club.skip()
    ended = await club.app.runtime.tables.find(table.id)
    return ended.names, [ended.names[seat - 1] for seat in ended.state.result.winners]


async def stored(club):
    runtime = club.app.runtime
    (latest,) = await queries.latest(runtime.db, runtime.groups.id_of(club.group.id), 1)
    return await queries.find(runtime.db, latest)


async def points(club):
    return {row.entrant.name: row.score.points for row in standings(await stored(club))}


def pictures(club):
    return [message for message in club.group.media if message.file.name == "standings.jpg"]

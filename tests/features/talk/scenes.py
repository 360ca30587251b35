"""Ann and Bo at a table of computer players: 3. Ada, 4. Bolt, 5. Cog, 6. Dot, 7. Echo and 8. Fizz."""

from tgmafia.engine import Statement
from tgmafia.storage import journal

# So that nobody dies before the test has begun.
NOBODY_MOVES = "tgmafia.hosting.play.computers.choose_orders", lambda *_: []
ROLES = "detective citizen don mafioso doctor citizen citizen citizen"


async def first_day(club, seat_roles, monkeypatch, roles=ROLES):
    seat_roles(roles)
    await club.begin("classic", club.people[:2], computers=6)
    with monkeypatch.context() as patch:
        patch.setattr(*NOBODY_MOVES)
        await club.skip()
    await next_round(club)
    return club.people[:2]


async def next_round(club):
    """Returns its lines."""
    seen = max(message.id for message in club.group.messages)
    await club.wait(11)
    await club.flush()
    return [line for message in club.messages(club.group, after=seen) for line in message.text.split("\n\n")]


async def statements(club, seat):
    entries = await journal.entries(club.app.runtime.db, club.table.id)
    return [each.given for each in entries if isinstance(each.given, Statement) and each.given.seat == seat]

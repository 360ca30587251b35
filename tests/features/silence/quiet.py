"""Setting up silence, and seeing who is under it."""

from tgmafia.hosting.play import seats
from tgmafia.sandbox.botapi.rights import ADMIN_RIGHTS


def muted(club):
    return [person for person in club.people if person.silence(club.group) == "restricted"]


async def act(club, action, *arguments):
    async with club.app.runtime.tables.change(club.table.id) as change:
        action(change, *arguments)
    await club.settle()


async def by_day_with_one_out(club):
    """Returns a citizen who is out and is no admin."""
    await club.begin()
    victim = next(person for person in club.with_role("citizen") if person is not club.owner)
    await act(club, seats.leave, victim.id)
    await club.skip()
    return victim


async def take_rights(club, *rights):
    club.owner.moderate(club.group).promote(club.server.bot, ADMIN_RIGHTS - set(rights))
    await club.settle()


async def is_deleted(club, person, text="Psst", **options):
    said = person.say(club.group, text, **{"topic": club.topic} | options)
    await club.settle()
    return said.deleted

"""A club that plays the coven, and a keeper who gives it rooms and never plays."""

from functools import partial

from tests.bot.club import QUIET_FEATURES
from tests.bot.finding import find, follow
from tests.bot.texts import text
from tests.features.rooms.coven import Coven
from tgmafia.features import rooms
from tgmafia.features.substitutes import offers

ENTER = text("button-enter-room")


async def coven_club(open_club, people=4, creator=None, **options):
    features = [
        partial(rooms.feature, creator=creator) if build is rooms.feature else build for build in QUIET_FEATURES
    ]
    club = await open_club(people=people, packs={"coven": Coven()}, default_pack="coven", features=features, **options)
    club.keeper = newcomer(club, "Keeper")
    club.owner.moderate(club.group).promote(club.keeper)
    return club


def newcomer(club, name):
    person = club.server.add_person(name, language_code=club.words.language)
    person.join(club.group)
    return person


async def give_room(club, giver=None, title="Spare"):
    giver = giver or club.keeper
    room = giver.create_group(title)
    await club.say(giver, "/addroom", room)
    assert club.last(room, text("pool-added") | text("pool-added-for-all"))
    return room


def door(person):
    return find(person, person.private, text("door-group"))


async def enter(club, *people):
    for person in people:
        room = follow(person, door(person), ENTER)
        await club.settle()
    return room


async def witches_inside(open_club, **options):
    club = await coven_club(open_club, **options)
    room = await give_room(club)
    await club.begin("coven")
    witches = club.with_role("witch")
    await enter(club, *witches)
    return club, room, *witches


def guests(club, room):
    return {person for person in room.members if not room.member(person).is_admin}


def heard(club, words):
    """Who can see these words, as the bot passed them on."""
    people = (user for user in club.server.world.users.values() if not user.is_bot and user is not club.keeper)
    return {person for person in people if any(find(person, chat, words) for chat in person.chats)}


async def substitute(club, leaver, person):
    seat = club.seat(leaver)
    await club.whisper(person, "/start")
    async with club.app.runtime.tables.change(club.table.id) as change:
        offers.offer(change, seat)
        offers.step_in(change, seat, person.id, person.name, ())
    await club.settle()

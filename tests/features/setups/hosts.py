"""What a host does with setups, and what the bot keeps of it."""

import asyncio

from tests.bot.texts import text
from tgmafia.features.setups import queries

NURSE = """\
name: Night shift
options: {start: day}
roles:
  nurse:
    name: {en: Nurse, ru: Медсестра}
    icon: 🩹
    side: town
    abilities: {protect: {uses: 2, self: yes}}
    traits: {macho: yes}
casts:
  - {goon: 1, nurse: 1, citizen: 3}
  - {goon: 1, cop: 1, citizen: 3}
  - {goon: 2, nurse: 1, citizen: 4}
"""


def of_open(key, **variables):
    return text(key, of="open", **variables)


async def open_shelf(club, person):
    await club.say(person, "/setup")
    label = club.words.plain("setup-button-build")
    person.follow(club.last(club.group, button=label), label)
    await club.settle()
    return club.messages(person.private)[-1]


async def tap(club, person, *labels):
    """On his latest message alone. Returns the last answer."""
    for label in labels:
        answer = await club.press(person, screen(club, person), label)
    return answer


def screen(club, person):
    return club.messages(person.private)[-1]


async def start_from(club, person, stock, *size):
    await open_shelf(club, person)
    await tap(club, person, text("setup-button-new", pack=of_open("pack")), of_open(f"stock-{stock}"), *size)
    return screen(club, person)


async def find_and_tap(club, person, label):
    """On whichever page of the screen it is."""
    for _ in range(10):
        if any(label.is_in(each) for each in screen(club, person).labels):
            break
        await tap(club, person, "›")
    return await tap(club, person, label)


async def upload(club, person, content, name="setup.yaml"):
    person.send_file(person.private, name, content.encode() if isinstance(content, str) else content)
    await club.settle()
    return screen(club, person)


async def keep(club, content, name="Ours"):
    """The owner saves a file's setup for the group."""
    await open_shelf(club, club.owner)
    await upload(club, club.owner, content)
    assert (text("setup-saved") | text("setup-replaced")).is_in(await save(club, club.owner, name))


async def forge(club, person, message, data):
    answer = await person.forge(message, data.pack())
    await club.settle()
    return answer


async def save(club, person, name):
    return (await club.whisper(person, f"/setup save {name}"))[-1].text


async def saved(club):
    return await queries.of_group(club.app.runtime.db, club.group.id)


async def draft(club, person):
    return (await queries.unsaved_of(club.app.runtime.db, person.id)).design


async def until_told(club, person, news):
    async with asyncio.timeout(30):
        while not club.all_with(person.private, news):
            await asyncio.sleep(0)
            await club.settle()
    return club.last(person.private, news)

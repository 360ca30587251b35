import re

import pytest

from tests.bot.texts import text
from tests.features.setups.hosts import draft, open_shelf, screen, upload
from tests.features.setups.manual import PAGES, with_tables

pytestmark = pytest.mark.parametrize("language", PAGES)


def test_the_tables_are_those_of_the_data(language):
    assert PAGES[language].read_text("utf-8") == with_tables(language), "Run python -m tests.features.setups.manual"


async def test_the_steps_lead_to_a_game_with_the_role(open_club, language):
    """What is bold is tapped, what is code is sent, and what is quoted is on the screen."""
    club = await open_club(people=1, language=language)
    ann, steps = club.owner, PAGES[language].read_text("utf-8").split("\n## ")[1]
    for label, typed, quoted in re.findall(r"\*\*(.+?)\*\*|`(.+?)`|> (.+)", steps):
        if typed:
            await club.say(ann, typed, club.group if typed.startswith("/") else ann.private)
        elif quoted:
            assert quoted in screen(club, ann).text
        elif club.messages(ann.private):
            await club.press(ann, screen(club, ann), label)
        else:
            await club.follow(ann, club.messages(club.group)[-1], label)
    setup = club.table.own_setup
    ((role, design),) = setup.roles.items()
    assert (design.abilities, design.icon) == ({"protect": {"uses": 2, "self": True}}, "🩹")
    assert [sum(cast.values()) for cast in setup.casts if role in cast] == list(range(4, 31))


async def test_the_file_is_read(open_club, language):
    club = await open_club(people=1, language=language)
    (example,) = re.findall(r"```yaml\n(.+?)```", PAGES[language].read_text("utf-8"), re.DOTALL)
    await open_shelf(club, club.owner)
    assert text("setup-file-read").is_in(await upload(club, club.owner, example))
    assert [design.side for design in (await draft(club, club.owner)).roles.values()] == ["town", "mafia"]

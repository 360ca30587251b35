"""The manual of `open` agrees with the pack."""

import re
from pathlib import Path

import pytest

from rulepacks.open import PACK
from rulepacks.open.interference import BY_RANK
from tgmafia.referee import adjudicate, read_game_file
from tgmafia.testing import Outcome
from tgmafia.texts import Words

PAGES = {"en": "open.md", "ru": "open.ru.md"}

pytestmark = pytest.mark.parametrize("language", PAGES)


def page(language):
    return (Path(__file__).parents[3] / "docs" / "packs" / PAGES[language]).read_text("utf-8")


def table_of_casts(language):
    rows = []
    for name, setup in PACK.kit.setups.items():
        if len(setup.sizes) == 1:
            words = Words(language, PACK.with_setup(setup))
            options = (f"`{key}`" if value is True else f"`{key}: {value}`" for key, value in setup.options.items())
            casts = (words.plain(f"cast-{place}") for place in range(len(setup.casts)))
            rows.append(f"| `{name}` | {', '.join(options)} | {'<br>'.join(casts)} |")
    return "\n".join(rows)


def test_its_tables_are_the_packs_data(language):
    text = page(language)
    assert table_of_casts(language) in text, table_of_casts(language)
    assert re.findall(r"^\| \d \| `(\w+)", text, re.MULTILINE) == [ability.id for ability in BY_RANK]
    times = re.findall(r"`(\w+)` \| (\d+) [sс] \|", text)
    assert times == [(phase.id, str(phase.seconds)) for phase in PACK.phases]


def test_its_example_plays_out_as_it_says(language):
    example, story = re.search(r"```yaml\n(.*?)```(.*?)\n## ", page(language), re.DOTALL).groups()
    match = adjudicate(read_game_file(example.encode()))
    dawn = Outcome(match, match.records[0])
    assert (dawn.refused, dawn.public + dawn.told("bob")) == ([], re.findall("`(.*?)`", story)[:2])

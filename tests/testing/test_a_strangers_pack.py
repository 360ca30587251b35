"""The bot knows no pack, so one that pip has installed from elsewhere plays like our own."""

import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import tgmafia
from tests.bot.playing import play_to_the_end
from tests.bot.texts import text
from tests.test_installing import OFFLINE
from tgmafia.packs import installed_packs

SOURCE = Path(tgmafia.__file__).parent
# Roles whose names are also plain words of the bot's: `tgmafia doctor`, "a friend", "don't".
PLAIN_WORDS = {"doctor", "friend", "don", "open", "listener", "neighbour", "survivor", "villager"}


async def test_an_installed_pack_is_played_over_http_in_a_language_that_it_lacks(workshop, monkeypatch, open_club):
    site = workshop.folder.parent / "site"
    install(workshop.folder, site)
    monkeypatch.syspath_prepend(site)
    club = await open_club(people=5, language="ru")

    await club.begin(workshop.name)
    own = partial(text, of=workshop.name)
    card = club.last(club.the("wolf").private, own("role-wolf.icon") + "\u00a0" + own("role-wolf"))
    assert own("role-wolf.about").is_in(card)
    result = await play_to_the_end(club)

    assert (own("outcome-village") | own("outcome-wolves")).is_in(result)
    assert Path(sys.modules[workshop.package.name].__file__).is_relative_to(site)


def install(folder, site):
    subprocess.run([sys.executable, "-m", "pip", "install", *OFFLINE, "--target", site, folder], check=True)


def test_the_core_names_no_pack_and_no_role_but_for_the_default_setting():
    packs = installed_packs()
    words = {*packs, *(role.id for pack in packs.values() for role in pack.roles)} - PLAIN_WORDS
    pattern = re.compile(rf"(?<![a-z])({'|'.join(words)})s?(?![a-z])", re.IGNORECASE)
    kinds = {".py", ".sql", ".js", ".css", ".html", ".jinja", ".svg", ".template"}
    files = [path for path in SOURCE.rglob("*") if path.suffix in kinds]

    found = [(path.name, word) for path in files for word in pattern.findall(path.read_text(encoding="utf-8"))]

    assert found == [("settings.py", "classic")]

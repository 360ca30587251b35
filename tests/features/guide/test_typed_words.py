"""Words after a command, in any language and however its accents and apostrophes are typed."""

import pytest

from tests.bot.texts import text
from tgmafia.features.game import named_rules
from tgmafia.features.schedule import queries
from tgmafia.features.settings import find_zone
from tgmafia.features.stats import named_page
from tgmafia.texts import is_said
from tgmafia.typed_text import bare_words

APOSTROPHES = [*"'’‘ʻʼ`", ""]


async def test_a_language_is_found_by_its_name(club):
    for typed, language in (*((f"o{mark}zbekcha", "uz") for mark in APOSTROPHES), ("espanol", "es")):
        (reply,) = await club.whisper(club.owner, f"/language {typed}")
        assert text("language-set", language=language).is_in(reply)


@pytest.mark.parametrize("mark", APOSTROPHES)
def test_any_apostrophe_will_do(mark):
    assert named_page(f"g{mark}alabalar") == "wins"
    assert find_zone(f"O{mark}zbekiston", 0) == "Asia/Tashkent"
    assert is_said(f"O{mark}chirish!", "next-words-off")
    assert bare_words(f"Ko{mark}p Sábado 2!") == "kop sabado 2!"
    assert not is_said(mark, "next-words-off")


async def test_a_spanish_group_types_in_spanish(open_club):
    club = await open_club(people=1, language="es")
    runtime, group = club.app.runtime, club.group.id
    assert (await named_rules(runtime, group, "clasica", "es")).name == "classic"

    await club.say(club.owner, "/settings zona horaria: Bogota")
    assert (await runtime.groups.settings(group)).time_zone == "America/Bogota"
    (reply,) = await club.say(club.owner, "/next desactivar")
    assert text("next-stopped", language="es").is_in(reply)
    (reply,) = await club.say(club.owner, "/tournament ayuda")
    assert text("tournament-none", language="es").is_in(reply)

    await club.say(club.owner, "/schedule los sabados a las 9 de la noche clasica")
    (plan,) = await queries.of_group(runtime.db, group)
    assert (f"{plan.starts:%w %H:%M}", plan.is_weekly, plan.rules) == ("6 21:00", True, "classic")

"""Role cards and the picture of a result."""

import threading
from copy import copy
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageStat

from tgmafia.engine import Seating, StopGame, start, step
from tgmafia.packs import installed_packs
from tgmafia.pictures import Poster, RoleCard, draw_card, draw_result, paint, studio
from tgmafia.pictures.lettering import Face, drawable
from tgmafia.texts import LANGUAGES
from tgmafia.texts.sources import Source

PACKS = installed_packs()
CLASSIC = PACKS["classic"]


def opened(data):
    return Image.open(BytesIO(data))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)
def test_the_fonts_have_every_title_side_and_icon(pack, language):
    faces = [(role.id, role.side) for role in pack.roles] + [(face, pack.roles[0].side) for face in pack.faces]
    cards = [RoleCard.of(pack, language, *face) for face in faces]

    assert len({card.key for card in cards}) == len(cards)
    for card in cards:
        assert drawable(card.title, Face.TITLE) == card.title
        assert drawable(card.side.upper()) == card.side.upper()
        assert drawable(card.icon[0], Face.ICONS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fonts_have_every_letter_of_a_language_in_both_cases(language):
    files = (file for source in (Source(), *map(Source.of, PACKS.values())) for file in source.shipped(language))
    written = "".join({sign for file in files for sign in file.read_text(encoding="utf-8")})
    letters = {sign for sign in written.lower() + written.upper() if sign.isalpha() or sign in "¿¡«»’"}

    assert [(face, each) for face in (Face.TITLE, Face.TEXT) for each in letters if not drawable(each, face)] == []


def test_a_pack_without_colours_still_gets_one_for_each_side():
    bare = copy(CLASSIC)
    bare.colours = {"town": "red; oops"}

    colours = {role.side: RoleCard.of(bare, "en", role.id, role.side).colour for role in bare.roles}

    assert len(set(colours.values())) == 3
    assert "red; oops" not in colours.values()


def test_a_blurred_card_hardly_shows_its_side():
    card = RoleCard.of(CLASSIC, "en", "doctor", "town")
    town, mafia = (opened(draw_card(replace(card, colour=CLASSIC.colours[side]))) for side in ("town", "mafia"))

    assert town.getpixel((14, 200)) != mafia.getpixel((14, 200))
    assert ImageStat.Stat(town).mean == pytest.approx(ImageStat.Stat(mafia).mean, abs=8)


def test_an_endless_title_and_an_unknown_icon_stay_inside_the_frame():
    odd, usual = (opened(draw_card(RoleCard(*look, "Side " * 40, "#4f9d69"))) for look in [("Ж" * 90, "王"), ("A", "")])

    assert odd.crop((0, 0, 48, 512)).tobytes() == usual.crop((0, 0, 48, 512)).tobytes()


@pytest.mark.parametrize(
    ("name", "drawn"), [("Ёж José", "Ёж José"), ("𝓐𝓷𝓷 🌸", "Ann"), ("علي", ""), ("\u3164", ""), ("A\u202eB", "AB")]
)
def test_what_the_font_lacks_is_left_out_of_a_name(name, drawn):
    assert drawable(name) == drawn


def test_the_result_grows_to_hold_a_full_table_with_any_names():
    def picture(size):
        names = (["<b>Bo", "علي", "😀" * 24, "W" * 24, ""] * 6)[:size]
        seating = [
            Seating(name, role) for name, role in zip(names, CLASSIC.cast(size, CLASSIC.default_options), strict=True)
        ]
        game = step(CLASSIC, start(CLASSIC, "0", seating, {}).game, StopGame()).game
        return opened(draw_result(Poster.of(CLASSIC, "ru", game, names)))

    assert picture(4).height < picture(30).height <= 1280


async def test_drawing_happens_off_the_event_loop(monkeypatch):
    monkeypatch.setattr(studio, "draw_card", lambda _: threading.current_thread())

    assert await paint(RoleCard("A", "", "B", "#000000")) is not threading.current_thread()

"""Hearing Spanish."""

import re

import pytest

from rulepacks.classic import PACK
from tests.texts.labelled import FILES, hear, lines_of
from tgmafia.texts import Words
from tgmafia.texts.hearing import Listener, Remark


@pytest.fixture
def listener():
    return Listener(PACK, ["Toño", "Ana", "🤖 Píxel"], language="es")


@pytest.mark.parametrize(("name", "misheard", "missed"), [("es.txt", 0, 0), ("es-held-out.txt", 1, 15)])
def test_hardly_a_labelled_line_is_misheard_and_most_are_heard(name, misheard, missed):
    lines = lines_of(next(file for file in FILES if file.name == name))
    assert sum(line.is_misheard for line in lines) <= misheard
    assert sum(line.is_missed for line in lines) <= missed


@pytest.mark.parametrize("key", ["say-or-type", "solo-hint", "solo-hint.opinions", "solo-unheard"])
def test_every_line_that_a_hint_suggests_is_understood(listener, key):
    examples = set(re.findall("«(.+?)»", Words("es").plain(key, seat=3))) - {"Decir algo"}
    assert examples
    assert [line for line in examples if not (hear(listener, line) or listener.small_talk(line))] == []


def test_allies_and_small_talk_are_understood(listener):
    assert [listener.pick(line) for line in ("mata a pixel", "¿matamos al 2?", "no mates a Ana")] == [3, 2, None]
    remarks = [listener.small_talk(line).remark for line in ("¡Hola!", "yo no soy mafia", "¿de quién sospechas?")]
    assert remarks == [Remark.GREETING, Remark.DENIAL, Remark.CONSULTING]


def test_english_and_russian_are_heard_in_a_spanish_game_but_not_the_other_way_round(listener):
    lines = ("sospecho de Ana", "I suspect Ana", "подозреваю Ana")
    english = Listener(PACK, ["Toño", "Ana"])
    assert [hear(listener, line) for line in lines] == [{"suspect 2"}] * 3
    assert [hear(english, line) for line in lines] == [set(), {"suspect 2"}, {"suspect 2"}]

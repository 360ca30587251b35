"""Names against Telegram's own link detector."""

import random

import pytest

from tests.sandbox import tdlib
from tests.sandbox.test_against_tdlib import MARKS, WORDS, awkward_text
from tgmafia.texts import clean_title, show_name

SENTENCES = ["{0}", "3. {0} — 12", "<b>{0}</b>\xa0(3), {1}.", "«{0}»: {1}!", "{0} {1}", "“{0}”.\n{1}", "({0}) · {1}…"]
ORDINARY = [
    "Ann",
    "Юля Ё.",
    "J. Smith",
    "O'Neil",
    "Jean-Luc",
    "李明",
    "Bo_99",
    "Zoë 🇫🇮👨‍👩‍👧",
    "Mafia: Friday (2026)",
    "A & B",
]


@pytest.mark.parametrize("name", ORDINARY)
def test_an_ordinary_name_stays_plain(name):
    assert tdlib.parse_html(show_name(name)) == (name, [])


@pytest.mark.parametrize("name", ["+7 912 345-67-89", "89123456789", "(555) 010 9999"])
def test_a_phone_number_is_set_apart_since_only_telegrams_servers_would_find_it(name):
    assert [entity.type for entity in tdlib.parse_html(show_name(name))[1]] == ["code"]


def test_no_name_is_live_alone_or_beside_another():
    dice = random.Random(32)

    def name():
        near_miss = "".join(
            dice.choices([*WORDS, *MARKS, "com", "4111 11", "1111111", "علي", "<b>"], k=dice.randint(1, 5))
        )
        return clean_title(dice.choice([near_miss, awkward_text(dice)]))

    pairs = [("Bonus★.com", "#·x"), ("4111 1111", "1111 1111"), *((name(), name()) for _ in range(5000))]
    texts = [sentence.format(*map(show_name, pairs[1])) for sentence in SENTENCES]
    texts += [SENTENCES[number % len(SENTENCES)].format(*map(show_name, pair)) for number, pair in enumerate(pairs)]

    assert [text for text in texts if tdlib.live_parts(text)] == []
    assert sum(bool(tdlib.detect(first)) for first, _ in pairs) > 1000
    assert sum("<code>" not in show_name(first) for first, _ in pairs) > 500

import random

import pytest

from tests.sandbox import tdlib
from tgmafia.sandbox.botapi.entities import finish
from tgmafia.sandbox.botapi.errors import ApiError
from tgmafia.sandbox.botapi.markup import parse_html

WORDS = ["Ann", "bonus", "x", "Юля", "мафия", "李", "é", "7", "2024", "USD", "a_b", "some_bot"]
MARKS = [
    *"★🙂·_-.,:/@#$+!?()'…—’«»~²٣ \n",
    "\u0301",
    "\u200b",
    "\u200c",
    "\u200d",
    "\u2060",
    "\ufe0f",
    "\xa0",
    "\u0dca",
]
STARTS = ["", "", "", "@", "#", "/", "$", "http://", "tg://", "tonsite://", "t.me/", "me@"]
ENDS = ["", "", ".com", ".COM", ".Com", ".ru", ".рф", ".museum", ".москва", ".中国", ".xn--p1ai", ".io/a?b", ".me:80"]
NUMBERS = ["1.2.3.4", "4111111111111111", "4111 1111 1111 1111", "5500-0000-0000-0004", "-1002000000001", "3.14"]

TAGS = ["b", "I", "u", "s", "code", "pre", "tg-spoiler", "blockquote", "blockquote expandable", "a", "br", "span"]
TAGS += [
    'span class="tg-spoiler"',
    'a href="https://example.com"',
    "a href='tg://user?id=5'",
    "a href=x",
    "b x=",
    "b x",
]
TAGS += ['tg-time unix="5" format="r"', 'tg-time unix="5" format="rt"', 'tg-time unix="0"', 'code class="language-py"']
TEXTS = ["a", "я", "🙂", " ", "x.com", "&lt;", "&amp", "&nbsp;", "&#65;", "&#x1F642;", "&#0;", "&#1114112;", "&", ">"]
BROKEN = ["<", "</", "</>", "</b>", "<b", "<3", "<>", "< b>", "<b/>"]


def awkward_text(dice):
    def piece():
        middle = "".join(dice.choice(dice.choice([WORDS, WORDS, MARKS])) for _ in range(dice.randint(1, 3)))
        return dice.choice(NUMBERS) if dice.random() < 0.1 else dice.choice(STARTS) + middle + dice.choice(ENDS)

    return "".join(piece() + dice.choice(["", " ", dice.choice(MARKS)]) for _ in range(dice.randint(1, 2))).strip()


def awkward_html(dice, depth=2):
    if dice.random() < 0.04:
        return dice.choice(BROKEN)
    if depth == 0 or dice.random() < 0.3:
        return dice.choice(TEXTS)
    tag = dice.choice(TAGS)
    inside = "".join(awkward_html(dice, depth - 1) for _ in range(dice.randint(0, 2)))
    return f"<{tag}>{inside}</{tag.split()[0]}>"


def outcome(parse, html):
    try:
        text, entities = parse(html)
    except (ApiError, tdlib.TdlibError):
        return None
    # Telegram drops what lies inside code in a later step, which cannot be run offline.
    code = [one for one in entities if one.type in ("code", "pre")]
    outside = [one for one in entities if one.length and not any(tdlib.overlap(one, other) for other in code)]
    in_code = {place for one in code for place in range(one.offset, one.end)}
    return text, in_code, sorted((one.type, one.offset, one.length) for one in outside)


def test_the_detector_misses_nothing_that_telegram_makes_live():
    dice = random.Random(1)
    live, missed, extra = 0, [], 0
    for text in (awkward_text(dice) for _ in range(20_000)):
        theirs, ours = tdlib.detect(text), finish(text)[1]
        missed += [(text, one.extract(text)) for one in theirs if not any(tdlib.overlap(one, own) for own in ours)]
        live += bool(theirs)
        extra += bool(ours and not theirs)
    assert missed == []
    assert live > 10_000
    # To call everything a link would also miss nothing.
    assert extra < live / 2


def test_the_parser_agrees_with_telegrams():
    dice = random.Random(1)
    outcomes = {html: outcome(tdlib.parse_html, html) for html in (awkward_html(dice) for _ in range(10_000))}
    assert [html for html, theirs in outcomes.items() if outcome(parse_html, html) != theirs] == []
    assert 0.2 < list(outcomes.values()).count(None) / len(outcomes) < 0.8


@pytest.mark.parametrize(
    ("html", "live"),
    [
        ("<b>Bonus★.com</b> and #·x", ["Bonus★.com", "#·x"]),
        ("$USD 4111 1111 1111 1111, 1.2.3.4", ["$USD", "4111 1111 1111 1111", "1.2.3.4"]),
        ('<code>a.com</code> <a href="https://example.com">b.com</a>', ["b.com"]),
        ("Dr.Who, e.g. at 21:00 in 2026 for $5", []),
    ],
)
async def test_both_name_the_same_live_parts(bot, group, html, live):
    await bot.send_message(group.id, html)
    assert group.messages[-1].live_parts == tdlib.live_parts(html) == live

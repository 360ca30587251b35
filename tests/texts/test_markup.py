import re

import pytest

from tgmafia.telegram.sending.paging import MAX_LENGTH, paginate
from tgmafia.texts import Html, Words, bold, clean_name, join, plain, quotation, shorten


def test_a_plain_string_is_text_and_only_html_is_markup():
    assert join(" ", ["<b>", bold("A&B")]) == "&lt;b&gt; <b>A&amp;B</b>"
    assert Words("en")("lobby-host", host="<i>{ $x }\ue000host\ue001") == "Host: &lt;i&gt;{ $x }\ue000host\ue001"


def test_text_that_is_added_to_markup_is_escaped_and_comes_back_as_it_was():
    typed = '<i>"it\'s" &amp;\n  more'
    assert "<i>" not in bold("A") + typed
    assert plain(bold("A") + typed) == f"A{typed}"


def test_an_argument_may_be_longer_than_fluent_allows():
    assert Words("en")("lobby-host", host="x" * 5000).endswith("x" * 5000)


@pytest.mark.parametrize(
    ("count", "ending"), [(1, "игрок."), (2, "игрока."), (5, "игроков."), (11, "игроков."), (21, "игрок.")]
)
def test_russian_plurals(count, ending):
    assert f"{count} {ending}" in Words("ru")("denied-too-few", missing=count)


@pytest.mark.parametrize("name", ["\u3164", " \u200b\u2800", "\u202e", "\ufe0f"])
def test_a_name_that_cannot_be_seen_is_blank(name):
    assert clean_name(name) == ""


def test_a_name_is_one_line_of_a_bounded_size():
    assert clean_name("Ann\nLee\u202e") == "Ann Lee"
    assert len(clean_name("Z" + "\u0301" * 500)) < 100
    assert shorten("🇫🇮" * 9, 4) == "🇫🇮🇫🇮🇫🇮…"


def test_a_long_report_is_split_between_lines_and_never_inside_a_quotation():
    report = join("\n", [quotation(f"{number} 😀\n" * 100) for number in range(26)])
    pages = paginate(report)
    assert len(pages) > 1
    assert "\n".join(pages) == report
    assert all(page.count("<blockquote>") == page.count("</blockquote>") for page in pages)
    assert all(len(plain(Html(page)).encode("utf-16-le")) <= 2 * MAX_LENGTH for page in pages)


def test_a_page_holds_fewer_than_a_hundred_entities():
    assert all(page.count("<b>") < 100 for page in paginate(join("\n", [bold("x")] * 250)))


@pytest.mark.parametrize("typed", ["😀" * 4096, "<😀> & " * 680, "😀😀 word\n" * 512])
def test_the_longest_text_is_quoted_whole_on_pages_that_fit(typed):
    pages = paginate(join("\n", [bold("Ann"), quotation(typed)]))
    assert all(len(plain(Html(page)).encode("utf-16-le")) <= 2 * MAX_LENGTH for page in pages)
    pieces = [plain(Html(piece)) for page in pages for piece in re.findall("<code>(.*?)</code>", page, re.DOTALL)]
    assert "".join(pieces) == typed
    assert " " not in typed or all(piece[-1].isspace() for piece in pieces)

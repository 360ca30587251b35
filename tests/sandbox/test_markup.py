import re

import pytest
from aiogram.exceptions import TelegramBadRequest


@pytest.mark.parametrize(
    ("html", "text", "entities"),
    [
        ("🌙 <b>a<i>b</i></b>", "🌙 ab", [("bold", 3, 2), ("italic", 4, 1)]),
        ("\n <u>a</u><s>b </s>", "ab", [("underline", 0, 1), ("strikethrough", 1, 1)]),
        ("&lt;3 &amp; &#65;&#x42; &nbsp; a & b > c", "<3 & AB &nbsp; a & b > c", []),
        ('<tg-spoiler>a</tg-spoiler><span class="tg-spoiler">b</span>', "ab", [("spoiler", 0, 1), ("spoiler", 1, 1)]),
        ("<blockquote expandable>a</blockquote>", "a", [("expandable_blockquote", 0, 1)]),
        ('<pre><code class="language-py">a</code></pre>', "a", [("pre", 0, 1)]),
        ('<a href="https://example.com">a</a><a href="nonsense">b</a>', "ab", [("text_link", 0, 1)]),
        ('<tg-time unix="5" format="r">soon</tg-time>', "soon", [("date_time", 0, 4)]),
    ],
)
async def test_html_becomes_text_and_utf16_entities(bot, group, html, text, entities):
    sent = await bot.send_message(group.id, html)
    assert sent.text == text
    assert [(entity.type, entity.offset, entity.length) for entity in sent.entities or []] == entities


@pytest.mark.parametrize(
    ("html", "detail"),
    [
        ("я <3 Ann", 'Unsupported start tag "3" at byte offset 3'),
        ("<b>Bo", 'Can\'t find end tag corresponding to start tag "b"'),
        ("</a>", "Unexpected end tag at byte offset 0"),
        ("<b><i>x</b></i>", 'Unmatched end tag at byte offset 7, expected "</i>", found "</b>"'),
        ("a <b", "Unclosed start tag at byte offset 2"),
        ("<span>x</span>", 'Tag "span" must have class "tg-spoiler"'),
        ('<tg-time unix="5" format="rt">x</tg-time>', "Invalid date format"),
    ],
)
async def test_bad_markup_is_refused(bot, group, html, detail):
    with pytest.raises(TelegramBadRequest, match=re.escape(f"can't parse entities: {detail}")):
        await bot.send_message(group.id, html)


async def test_links_come_alive_by_themselves_except_in_code(bot, group):
    text = "🙂 see example.com/x, https://t.me/+abc. @someone /vote@a_bot #tag #1 and/or 3.14"
    await bot.send_message(group.id, text)
    await bot.send_message(group.id, f"<code>{text}</code>")
    live, inert = group.messages[-2:]
    assert live.live_parts == ["example.com/x", "https://t.me/+abc", "@someone", "/vote@a_bot", "#tag"]
    assert inert.live_parts == []


async def test_a_mention_by_id_names_the_user(bot, group, bo):
    sent = await bot.send_message(group.id, f'<a href="tg://user?id={bo.id}">he</a>')
    assert sent.entities[0].user.first_name == "Bo"


async def test_length_is_counted_after_parsing(bot, group):
    await bot.send_message(group.id, f"<b>{'a' * 4096}</b>")
    for text, error in [("a" * 4097, "message is too long"), ("<b></b>" * 5000, "text is too long"), (" ", "is empty")]:
        with pytest.raises(TelegramBadRequest, match=error):
            await bot.send_message(group.id, text)

"""Photos and documents."""

from io import BytesIO

import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BufferedInputFile
from PIL import Image

from tests.sandbox.browser import page  # noqa: F401
from tgmafia.clock import Clock
from tgmafia.sandbox.botapi import ALL_PERMISSIONS, NO_LIMITS, BotApiServer
from tgmafia.sandbox.web import mount_page

DOCUMENT = BufferedInputFile(b"<p>The end", "летопись.html")


def picture(size=(60, 40)):
    data = BytesIO()
    Image.new("RGB", size, "teal").save(data, "PNG")
    return BufferedInputFile(data.getvalue(), "card.png")


async def test_a_photo_is_uploaded_once_and_sent_again_by_its_id(bot, group):
    sent = await bot.send_photo(group.id, picture(), caption="<b>12</b>", has_spoiler=True, protect_content=True)
    await bot.send_photo(group.id, sent.photo[-1].file_id, caption="12")

    first, second = group.media
    assert (sent.caption, sent.caption_entities[0].type, sent.text) == ("12", "bold", None)
    assert (sent.photo[-1].width, sent.photo[-1].height, sent.has_media_spoiler) == (60, 40, True)
    assert (first.spoiler, first.protected, second.spoiler, second.text) == (True, True, False, "12")
    assert first.file.data == second.file.data == picture().data


async def test_the_bot_fetches_a_file_that_a_person_sends(bot, ann):
    ann.send_file(ann.private, "роли.yaml", b"casts: []", "Ours")
    message = (await bot.get_updates())[-1].message

    assert (message.document.file_name, message.document.file_size, message.caption) == ("роли.yaml", 9, "Ours")
    assert (await bot.download(message.document)).read() == b"casts: []"
    with pytest.raises(TelegramBadRequest, match="invalid file_id"):
        await bot.get_file("nothing")


async def test_a_document_keeps_its_name_and_does_not_shift_the_latest_text(bot, group, ann):
    await bot.send_message(group.id, "Over")
    sent = await bot.send_document(group.id, DOCUMENT)

    assert (sent.document.file_name, sent.document.mime_type) == ("летопись.html", "text/html")
    assert group.messages[-1].text == ann.find(group).text == "Over"
    with pytest.raises(TelegramBadRequest, match="can't use file of type Document as Photo"):
        await bot.send_photo(group.id, sent.document.file_id)
    with pytest.raises(TelegramBadRequest, match="no text in the message"):
        await bot.edit_message_text("New", chat_id=group.id, message_id=sent.message_id)


@pytest.mark.parametrize(
    ("photo", "caption", "complaint"),
    [
        ("unknown", None, "wrong file identifier"),
        (BufferedInputFile(b"", "card.png"), None, "must be non-empty"),
        (BufferedInputFile(b"words", "card.png"), None, "IMAGE_PROCESS_FAILED"),
        (picture((210, 10)), None, "PHOTO_INVALID_DIMENSIONS"),
        (picture(), "x" * 1025, "caption is too long"),
    ],
    ids=["id", "empty", "no image", "too wide", "caption"],
)
async def test_a_faulty_photo_is_refused(bot, group, photo, caption, complaint):
    with pytest.raises(TelegramBadRequest, match=complaint):
        await bot.send_photo(group.id, photo, caption=caption)
    assert group.media == []


async def test_a_group_can_forbid_photos_alone(bot, ann):
    group = ann.create_group("Plain", [], bot="member")
    group.permissions = ALL_PERMISSIONS - {"can_send_photos"}

    await bot.send_document(group.id, DOCUMENT)
    with pytest.raises(TelegramBadRequest, match="not enough rights to send photos"):
        await bot.send_photo(group.id, picture())


class TestThePage:
    @pytest.fixture
    async def server(self):
        server = BotApiServer(Clock(), limits=NO_LIMITS)
        server.stage = mount_page(server, packs=lambda _: [], skip=None, language="en")
        async with server:
            yield server

    async def test_it_uncovers_a_photo_and_saves_a_document(self, server, bot, page):  # noqa: F811
        group = server.stage.group
        server.stage.owner.say(group, "Hello")
        await bot.send_photo(group.id, picture((300, 200)), has_spoiler=True)
        await bot.send_document(group.id, DOCUMENT)
        await page.goto(server.url)

        photo = page.get_by_test_id("photo")
        assert await photo.get_attribute("aria-expanded") == "false"
        await photo.click()
        assert await photo.get_attribute("aria-expanded") == "true"
        assert await photo.locator("img").evaluate("image => image.decode().then(() => image.naturalWidth)") == 300
        async with page.expect_download() as saving:
            await page.get_by_test_id("document").click()
        assert (await (await saving.value).path()).read_bytes() == DOCUMENT.data

        await page.get_by_test_id("file").first.set_input_files({"name": "a.yaml", "mimeType": "", "buffer": b"\xff:"})
        await server.until(lambda: len(group.media) == 3)
        assert (group.media[-1].file.name, group.media[-1].file.data) == ("a.yaml", b"\xff:")

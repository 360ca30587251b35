import json
import re
from pathlib import Path

import aiohttp
import pytest
from aiogram.types import (
    BotCommand,
    ChatPermissions,
    EphemeralMessageParameters,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
)

from tests.sandbox.browser import PHONE, page  # noqa: F401
from tgmafia.clock import Clock
from tgmafia.sandbox import web
from tgmafia.sandbox.botapi import NO_LIMITS, BotApiServer
from tgmafia.sandbox.web import PackOffer, mount_page
from tgmafia.sandbox.web.texts import Texts
from tgmafia.texts import LANGUAGES


@pytest.fixture
async def stage():
    server = BotApiServer(Clock(), limits=NO_LIMITS)

    async def skip():
        server.clock.advance(600)

    offer = PackOffer("tiny", "Tiny", "A short game.", seats=6)
    stage = mount_page(server, packs=lambda language: [offer], skip=skip, language="en")
    async with server:
        yield stage


@pytest.fixture
def server(stage):
    return stage.server


@pytest.fixture
async def http(server):
    async with aiohttp.ClientSession(server.url) as session:
        yield session


async def view_of(http, person):
    async with http.get("/page/view", params={"person": person.id}) as response:
        event = await response.content.readuntil(b"\n\n")
    return json.loads(event.partition(b"data: ")[2])


def button(label, **action):
    return InlineKeyboardMarkup(inline_keyboard=[[InlineKeyboardButton(text=label, **action)]])


def test_no_text_is_missing_or_unused():
    sources = [path for path in Path(web.__file__).parent.rglob("*") if path.suffix in (".py", ".js", ".html")]
    used = {key for path in sources for key in re.findall(r'"(sandbox-[a-z-]+)"', path.read_text(encoding="utf-8"))}
    assert set(Texts("en").keys) == used


@pytest.mark.parametrize("headers", [{"Origin": "https://elsewhere.invalid"}, {"Host": "elsewhere.invalid"}])
async def test_foreign_pages_are_refused(stage, http, headers):
    assert (await http.post("/page/add_person", json={}, headers=headers)).status == 403
    assert (await http.get("/page/view", headers=headers)).status == 403
    assert len(stage.people) == 5


@pytest.mark.parametrize(
    ("action", "body", "error"),
    [
        ("say", "not json", "the body must be JSON"),
        ("say", "[]", "the body must be a JSON object"),
        ("say", '{"person": "Alice"}', "person must be a whole number"),
        ("say", '{"person": 1}', "person 1 is not known here"),
        ("set_language", '{"language": "xx"}', f"language must be one of {', '.join(LANGUAGES)}"),
        ("table", '{"pack": "\\ud800"}', "pack must be valid Unicode"),
    ],
)
async def test_bad_input_is_explained(http, action, body, error):
    response = await http.post(f"/page/{action}", data=body)
    assert (response.status, await response.json()) == (400, {"error": error})


async def test_thirty_people_fit_and_follow_the_language(stage, http):
    statuses = [(await http.post("/page/add_person", json={})).status for _ in range(26)]
    assert statuses == [200] * 25 + [409]
    await http.post("/page/set_language", json={"language": "ru"})
    view = await view_of(http, stage.owner)
    assert view["chats"][0]["subtitle"] == "31 участник"
    assert len({person["name"] for person in view["people"]}) == 30
    assert {person.language_code for person in stage.people} == {"ru"}


async def test_a_view_holds_only_ones_own_chats_and_counts_the_unread(stage, http, bot):
    alice, ben = stage.people[:2]
    sent = await bot.send_message(ben.start_bot().id, "a secret")
    assert "a secret" not in json.dumps(await view_of(http, alice))
    assert (await view_of(http, ben))["chats"][1]["unread"] == 1
    await http.post("/page/read", json={"person": ben.id, "chat": ben.id, "message": sent.message_id})
    assert (await view_of(http, ben))["chats"][1]["unread"] == 0


async def test_a_table_is_opened_and_played_in_a_browser(stage, server, bot, page):  # noqa: F811
    from playwright.async_api import expect

    alice, group = stage.owner, stage.group
    group_pane, private_pane = page.get_by_test_id("group-pane"), page.get_by_test_id("private-pane")

    async def hear(chat, text):
        await server.until(lambda: any(message.text == text for message in chat.messages))

    await bot.set_my_commands([BotCommand(command="rules", description="The rules")])
    await page.goto(server.url)
    await page.get_by_test_id("pack-tiny").click()
    await hear(group, "/newgame tiny")
    join = button("Join", url=f"https://t.me/{server.bot.username}?start=seat")
    lobby = await bot.send_message(group.id, "Lobby", reply_markup=join)
    await hear(alice.private, "/start seat")
    await bot.send_message(alice.id, "&lt;img src=x&gt; Whom?", reply_markup=button("Ben", callback_data="2"))
    await hear(group, "/addbot 5")
    await lobby.edit_text("Six players")
    await hear(group, "/begin")
    deadline = int(server.clock.now()) + 650
    night = await bot.send_message(group.id, f'Dawn <tg-time unix="{deadline}" format="r">soon</tg-time>')
    await night.pin()

    await expect(private_pane).to_contain_text("<img src=x> Whom?")
    await private_pane.get_by_role("button", name="Ben").click()
    [tap] = await server.until(lambda: list(server.world.taps))
    await bot.answer_callback_query(tap, "Saved")
    await expect(page.get_by_test_id("toast")).to_have_text("Saved")

    await expect(group_pane.get_by_test_id("pinned")).to_contain_text("in 10 minutes")
    await page.get_by_test_id("skip").click()
    await expect(group_pane.get_by_test_id("pinned")).to_contain_text("seconds")

    # News moves neither a reader who has scrolled up nor his draft.
    for line in range(40):
        stage.people[1].say(group, f"line {line}")
    await expect(group_pane.get_by_text("line 39")).to_be_in_viewport()
    await group_pane.get_by_test_id("composer").fill("/ru")
    await group_pane.get_by_test_id("pinned").click()
    await expect(group_pane.get_by_role("button", name="Go to the latest")).to_be_visible()
    stage.people[1].say(group, "news")
    await expect(page.get_by_test_id("group-chat").get_by_test_id("unread")).to_have_text("1")
    await expect(group_pane.get_by_role("log").get_by_text("Dawn")).to_be_in_viewport()
    await group_pane.get_by_role("menuitem", name="/rules").click()
    await hear(group, "/rules")

    await bot.restrict_chat_member(group.id, stage.people[1].id, ChatPermissions())
    await page.set_viewport_size(PHONE)
    await page.get_by_test_id("me").click()
    await page.get_by_test_id("person").filter(has_text="Ben").click()
    await page.get_by_test_id("group-chat").click()
    await expect(page.get_by_placeholder("You can’t write here for now")).to_be_disabled()


@pytest.mark.parametrize(
    ("language", "only_you", "edited"),
    [("en", "only visible to you", "edited"), ("ru", "видно только вам", "изменено")],
)
async def test_ephemerals_edits_and_reactions_show(stage, bot, http, page, language, only_you, edited):  # noqa: F811
    from playwright.async_api import expect

    stage.set_language(language)
    (alice, ben, clara), group, server = stage.people[:3], stage.group, stage.server
    said = ben.say(group, "It was Clara")
    to_alice = EphemeralMessageParameters(receiver_user_id=alice.id)
    for text in ("First hint", "Second hint"):
        markup = button(f"Take: {text}", callback_data=text)
        await bot.send_message(group.id, text, reply_markup=markup, ephemeral_message_parameters=to_alice)
    assert "hint" not in json.dumps(await view_of(http, ben))

    await page.set_viewport_size(PHONE)
    await page.goto(server.url)
    await expect(page.get_by_test_id("ephemeral")).to_have_text([only_you] * 2)
    ben.edit(said, "It was Daniel")
    for person, emoji in [(alice, "🤔"), (clara, "👍"), (ben, "👍")]:
        person.react(said, emoji)
    await expect(page.get_by_test_id("message").filter(has_text="It was Daniel")).to_contain_text(edited)
    await expect(page.get_by_test_id("reaction")).to_have_text(["👍 2", "🤔 1"])
    await page.get_by_role("button", name="Take: Second").click()
    await server.until(lambda: server.world.taps)
    assert server.updates.history[-1]["callback_query"]["message"]["text"] == "Second hint"

"""The real sandbox, clicked through in Chromium."""

import pytest

from tests.bot.texts import text
from tests.sandbox.browser import page  # noqa: F401
from tgmafia.sandbox.launch import running_sandbox, settle
from tgmafia.settings import Settings
from tgmafia.texts import Words


@pytest.fixture
async def sandbox(quick_sessions):
    async with running_sandbox(Settings()) as sandbox:
        yield sandbox


@pytest.mark.slow
async def test_a_newcomer_clicks_through_a_whole_game(sandbox, page):  # noqa: F811
    from playwright.async_api import expect

    requests = []
    page.on("request", lambda request: requests.append(request.url))
    await page.goto(sandbox.url)
    await page.get_by_test_id("pack-classic").click()
    group, private = page.get_by_test_id("group-pane"), page.get_by_test_id("private-pane")
    await expect(private).to_contain_text(text("card-role").pattern)
    await expect(page.get_by_test_id("busy")).to_be_hidden()

    await private.get_by_role("button", name=Words("en").plain("button-skip"), exact=True).click()
    await expect(private).to_contain_text(text("panel-passed").pattern)

    votes = 0
    while tables := list(sandbox.app.runtime.tables):
        game = tables[0].state
        if game.phase == "vote":
            await group.get_by_role("button", name=f"{game.seats_of()[-1]}. ").last.click()
            if game.player(1).alive:
                await expect(page.get_by_test_id("toast").last).to_contain_text(text("toast-voted").pattern)
            else:
                await page.get_by_test_id("alert").get_by_role("button").click()
            votes += 1
        async with page.expect_response("**/page/skip"):
            await page.get_by_test_id("skip").click()
        await settle(sandbox.server, sandbox.app)
        if game.phase == "discussion":
            await expect(group).to_contain_text(text("phase-vote", round=game.round).pattern)

    assert votes
    await expect(group).to_contain_text("#mafia_result")
    await expect(group).to_contain_text(text("result-winners").pattern)
    assert all(url.startswith((sandbox.url, "data:", "blob:")) for url in requests)

"""Headless Chromium for tests. Import the fixture: `from tests.sandbox.browser import page`."""

import shutil

import pytest

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}


@pytest.fixture
async def page():
    """A blank page at a desktop's size. The test fails if a script on it throws."""
    executable = next(filter(None, map(shutil.which, BROWSERS)), None)
    if executable is None:
        pytest.skip(f"no browser to test the web page with: none of {', '.join(BROWSERS)} is on PATH")
    api = pytest.importorskip("playwright.async_api", reason="Playwright is needed to test the web page")
    async with api.async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=executable)
        page = await browser.new_page(viewport=DESKTOP)
        page.set_default_timeout(15_000)
        api.expect.set_options(timeout=15_000)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        await browser.close()
    assert errors == []

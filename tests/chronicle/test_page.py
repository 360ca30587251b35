"""The chronicle's page, and the referee's other outputs about the deal."""

import json
import re
import subprocess
import sys
from hashlib import sha256

import pytest

from tests.sandbox.browser import PHONE, page  # noqa: F401
from tgmafia.chronicle import History, as_html
from tgmafia.cli import main
from tgmafia.referee import BrokenFile, adjudicate, as_text, read_game_file

NAMES = ["<3 Ann", "<b>Bo", "A&B", "x_y*[", "{0}", "<script>"]
ANN, BO, AB, XY, ZERO, SCRIPT = NAMES
GAME = {
    "pack": "classic",
    "seed": "</dd>7",
    "seats": dict(zip(NAMES, ["don", "doctor", "detective", "citizen", "citizen", "citizen"], strict=True)),
    "phases": [
        {"phase": "night", "orders": [[ANN, "kill", ZERO], [ANN, "kill", XY], [BO, "heal", XY]]},
        {"phase": "vote", "orders": [[BO, "vote", AB], [BO, "vote", ANN], [AB, "vote", ANN], [ANN, "vote", BO]]},
        {"phase": "trial"},
    ],
}


def match_of(game):
    return adjudicate(read_game_file(json.dumps(game).encode()))


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(json.dumps(GAME))
    return str(path)


async def test_a_phone_shows_names_as_typed_and_what_was_done_and_why(page):  # noqa: F811
    await page.set_viewport_size(PHONE)
    requests = []
    page.on("request", lambda request: requests.append(request.url))

    await page.set_content(as_html(History.of(match_of(GAME))))

    assert await page.locator(".cast b").all_inner_texts() == [f"{n}. {name}" for n, name in enumerate(NAMES, 1)]
    night = await page.locator("section", has_text="Night 1").last.inner_text()
    assert f"{XY}\u00a0(4) survived, thanks to the doctor." in night
    assert ZERO not in night
    voters = await page.locator("section", has_text="Vote 1").locator(".pile small").all_inner_texts()
    assert voters == [f"{BO}\u00a0(2), {AB}\u00a0(3)", f"{ANN}\u00a0(1)"]
    assert await page.locator("footer dd").first.inner_text() == GAME["seed"]
    assert await page.evaluate("[document.scripts.length, document.documentElement.scrollWidth]") == [0, PHONE["width"]]
    assert requests == []


def test_the_referee_prints_the_same_page_in_either_language(file, capsys):
    assert main(["referee", file, "--html", "--lang", "ru"]) == 0

    printed = capsys.readouterr().out
    assert printed == as_html(History.of(match_of(GAME)), "ru") + "\n"
    assert '<html lang="ru">' in printed
    assert "Кто за кого голосовал" in printed


def test_the_report_has_the_hash_of_the_seed_and_loads_nothing_heavy(file):
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "tgmafia", "referee", file], capture_output=True, encoding="utf-8"
    )

    assert sha256(GAME["seed"].encode()).hexdigest() in run.stdout
    assert not re.search(r"\b(jinja2|PIL|aiogram|aiosqlite|pydantic)\b", run.stderr)


def test_a_seating_that_the_seed_did_not_deal_breaks_the_file():
    with pytest.raises(BrokenFile, match="file-wrong-deal"):
        match_of(GAME | {"deal": True})


def test_the_report_keeps_what_was_announced_before_the_first_listed_phase(monkeypatch):
    seats = {"ann": "mayor", "bob": "don", "cat": "madman", "dan": "mafioso"}
    file = read_game_file(json.dumps({"pack": "mayor", "seats": seats, "phases": [{"phase": "night"}]}).encode())
    advance = file.pack.advance

    def advance_with_news(draft):
        if draft.game.turn == 1:
            draft.announce("out", wording="removed", player=3, role="madman")
        advance(draft)

    monkeypatch.setattr(file.pack, "advance", advance_with_news)

    assert re.search(r"Introductions\n(  .*\n)*  .*cat", as_text(adjudicate(file), "en"))

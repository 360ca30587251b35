"""Installed, and with no checkout in sight, it has its packs, its texts and its page."""

import asyncio
import json
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import aiohttp
import pytest

from tests.processes import environment

ROOT = Path(__file__).parent.parent
# Dependencies come from the tests' own environment, so that no network is needed.
OFFLINE = ("--quiet", "--no-deps", "--no-index", "--no-build-isolation")


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True, capture_output=True)


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not shutil.which("git"):
        pytest.skip("git is needed to install from a git URL")
    for name in ("tgmafia", "rulepacks", "locales"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@localhost",
        "-c",
        "commit.gpgsign=false",
        "commit",
        "-m",
        "All",
        cwd=folder,
    )
    return f"git+{folder.as_uri()}"


def install(source, home):
    venv.create(home)
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    python = Path(paths["scripts"], "python")
    libraries = Path(paths["purelib"], "libraries.pth")
    libraries.write_text(sysconfig.get_path("purelib"))
    run(python, "-m", "pip", "install", "--ignore-installed", *OFFLINE, source, cwd=home)
    where = subprocess.check_output(
        [python, "-c", "import locales, rulepacks, tgmafia; print(locales, rulepacks, tgmafia)"], cwd=home, text=True
    )
    assert where.count(str(home)) == 3
    return Path(paths["scripts"], "tgmafia")


@pytest.mark.parametrize("build", [wheel, pytest.param(git_url, marks=pytest.mark.slow)])
async def test_it_plays_from_any_folder(tmp_path, build):
    for name in ("source", "elsewhere"):
        (tmp_path / name).mkdir()
    command = install(build(tmp_path / "source"), tmp_path / "venv")
    (metadata,) = (tmp_path / "venv").rglob("tgmafia-*.dist-info")
    assert (metadata / "licenses" / "LICENSE").is_file()
    version = await asyncio.to_thread(subprocess.check_output, [command, "--version"], text=True)
    assert version.split() == metadata.stem.split("-")
    process = await asyncio.create_subprocess_exec(
        command,
        "sandbox",
        "--port",
        "0",
        "--no-browser",
        cwd=tmp_path / "elsewhere",
        env=environment(language="ru"),
        stdout=subprocess.PIPE,
    )
    try:
        async with asyncio.timeout(90):
            url = re.search(r"http://\S+/", (await process.stdout.readline()).decode())[0]
            await play(url)
    finally:
        process.terminate()
    assert await process.wait() == 0


async def play(url):
    async with aiohttp.ClientSession(url, raise_for_status=True) as http:
        assert "<html" in await (await http.get("/")).text()
        assert await (await http.post("/page/table", json={"pack": "classic"})).json() == {"opened": True}
        while True:
            await http.post("/page/skip", json={})
            async with http.get("/page/view") as response:
                view = json.dumps(json.loads((await _event(response)).partition(b"data: ")[2]), ensure_ascii=False)
            if "#mafia_result" in view:
                assert "Мирный житель" in view
                return


async def _event(response):
    event = b""
    while not event.endswith(b"\n\n"):
        event += await response.content.readany()
    return event

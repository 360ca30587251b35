"""start.py, and the paths that Windows takes, as far as another system can take them."""

import asyncio
import importlib.util
import os
import shlex
import signal
import subprocess
import sys
from asyncio.subprocess import PIPE
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).parents[2]

# As on Windows: start.py waits for a child, whose loop takes no signal handlers.
LAUNCHER = """
import sys, start
start.IS_WINDOWS, start.PYTHON = True, sys.executable
start.hand_over("slow_to_stop")
"""
SLOW_TO_STOP = """
import asyncio
from tgmafia.cli.lifetime import run_until_stopped

del asyncio.SelectorEventLoop.add_signal_handler

async def job():
    try:
        print("running", flush=True)
        await asyncio.sleep(60)
    finally:
        await asyncio.sleep(0.6)
        print("wound down")

raise SystemExit(run_until_stopped(job(), "info"))
"""


@pytest.fixture
def start(monkeypatch):
    spec = importlib.util.spec_from_file_location("start", ROOT / "start.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    monkeypatch.setenv("START_TGMAFIA", "to be undone")
    return module


@pytest.fixture
def through_start_py(start, monkeypatch, environment):
    """All that start.py does but install and hand over, so that `command` runs as the bot would."""
    start.install = start.hand_over = lambda *_: None
    monkeypatch.setattr(sys, "argv", ["start.py"])
    start.main([])


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C would reach the tests as well")
async def test_ctrl_c_lets_the_bot_finish_stopping_as_on_windows(tmp_path):
    (tmp_path / "slow_to_stop.py").write_text(SLOW_TO_STOP)
    console = await asyncio.create_subprocess_exec(
        sys.executable,
        "-c",
        f"import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n{LAUNCHER}",
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdout=PIPE,
        stderr=PIPE,
        start_new_session=True,
    )
    await console.stdout.readline()
    os.killpg(console.pid, signal.SIGINT)

    assert await console.communicate() == (b"wound down\n", b"")
    assert console.returncode == 0


def test_a_path_that_an_older_python_on_windows_would_misread_is_refused(start):
    started = []
    start.IS_WINDOWS, start.ROOT = True, Path("Иван", "tgmafia")
    start.install = start.hand_over = lambda *arguments: started.append(arguments)
    start.sys = SimpleNamespace(version_info=(3, 11, 9), exit=sys.exit, argv=["start.py"])
    with pytest.raises(SystemExit, match="English letters"):
        start.main(["run"])
    assert not started

    start.sys.version_info = (3, 13, 0)
    start.main(["run"])
    assert started[-1] == ("tgmafia", "run")
    assert os.environ["START_TGMAFIA"] == "py start.py"


def test_it_installs_once_and_again_after_python_is_upgraded(start, tmp_path):
    calls = []
    start.VENV, start.PYTHON = tmp_path, Path(sys.executable)
    start.subprocess = SimpleNamespace(call=lambda command, **_: calls.append(command) or 0, DEVNULL=subprocess.DEVNULL)
    for version, installs in (((3, 11, 1), 1), ((3, 11, 2), 1), ((3, 12, 0), 2)):
        start.sys = SimpleNamespace(version_info=version, stderr=sys.stderr)
        start.install("")
        assert sum("--editable" in call for call in calls) == installs


@pytest.mark.usefixtures("through_start_py")
@pytest.mark.parametrize(
    ("arguments", "hint"),
    [("run", "init"), ("packs new village", "packs check village"), ("texts new en", "texts check en")],
)
async def test_a_hint_names_start_py(command, arguments, hint):
    _, out, err = await command(*arguments.split())
    assert f" start.py {hint}" in out + err


@pytest.mark.usefixtures("through_start_py")
async def test_a_new_pack_is_to_be_installed_into_the_bots_own_python(command):
    _, out, _ = await command("packs", "new", "village")
    assert shlex.split(out.splitlines()[-2]) == [sys.executable, "-m", "pip", "install", "-e", "./village"]

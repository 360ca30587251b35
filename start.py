"""Sets up .venv on first use, then runs tgmafia, or its tests.

python3 start.py [COMMAND ...]    the same as `tgmafia COMMAND ...`
python3 start.py test [ARGS ...]  the tests; ARGS go to pytest
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
IS_WINDOWS = os.name == "nt"
PYTHON = VENV / ("Scripts/python.exe" if IS_WINDOWS else "bin/python")
OLDEST_PYTHON = (3, 11)


def install(extras: str) -> None:
    """Install the pinned versions, unless these very ones are there already."""
    wanted = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")))
    # A folder that has moved, or a Python that the system has upgraded, no longer finds what was installed.
    wanted.update(ascii((ROOT, sys.version_info[:2])).encode())
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted.hexdigest():
        return
    print("Setting up .venv. This takes a minute, once.", file=sys.stderr)
    has_pip = PYTHON.exists() and subprocess.call([PYTHON, "-m", "pip", "--version"], stdout=subprocess.DEVNULL) == 0
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
        sys.exit("Could not create .venv. On Debian and Ubuntu, install the package python3-venv first.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # The pip that comes with Python 3.11 takes twice as long as the pinned one.
    for target in (["pip"], ["--editable", f".{extras}"]):
        if subprocess.call([*pip, "--constraint", "constraints.txt", *target], cwd=ROOT, stdout=sys.stderr):
            sys.exit("Could not install the dependencies. The reason is above.")
    stamp.write_text(wanted.hexdigest())


def hand_over(*arguments: str) -> None:
    command = [str(PYTHON), "-m", *arguments]
    if IS_WINDOWS:
        # Ctrl+C reaches the bot too. Interrupted here, `call` would kill it before it has finished stopping.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    # The process is replaced, so that signals reach the bot itself.
    os.execv(PYTHON, command)


def main(arguments: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("tgmafia needs Python 3.11 or newer. Get it from https://www.python.org/downloads/")
    if IS_WINDOWS and sys.version_info < (3, 13) and not str(ROOT).isascii():
        # pip notes this path in UTF-8. An older Python reads that in the system's code page, and may not even start.
        sys.exit(
            "Move this folder to a path of English letters only, such as C:\\tgmafia, or use Python 3.13 or newer."
        )
    if arguments[:1] == ["test"]:
        install("[dev]")
        os.chdir(ROOT)
        # One more process than cores, since some tests wait for a browser or a real bot.
        hand_over("pytest", *(arguments[1:] or ["--numprocesses", str(min((os.cpu_count() or 1) + 1, 6))]))
    else:
        install("[account]" if arguments[:1] == ["login"] else "")
        os.environ["START_TGMAFIA"] = subprocess.list2cmdline(["py" if IS_WINDOWS else "python3", sys.argv[0]])
        hand_over("tgmafia", *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])

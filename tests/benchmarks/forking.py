"""Stands in for a new interpreter, which would spend seconds on importing aiogram each time."""

import asyncio
import multiprocessing
import os
import runpy
import sys


class Forked:
    returncode = None

    def __init__(self, arguments, cwd, env):
        # From a server of its own, since forking the tests' process, which has threads, could deadlock.
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tgmafia.app"])
        self._process = context.Process(target=_run, args=(arguments, cwd, env))
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill

    async def wait(self):
        await asyncio.to_thread(self._process.join)


def _run(arguments, cwd, env):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    is_module = arguments[0] == "-m"
    sys.argv = list(arguments[is_module:])
    (runpy.run_module if is_module else runpy.run_path)(sys.argv[0], run_name="__main__")

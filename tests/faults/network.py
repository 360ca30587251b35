"""The local Bot API server at the far end of a slow and faulty line."""

import asyncio

from aiohttp import web

from tests.faults.machine import AFTER_CALL, BEFORE_CALL
from tgmafia.sandbox.botapi import NO_LIMITS, BotApiServer

_LONGEST_DELAY = 0.08


class Network(BotApiServer):
    def __init__(self, machine, dice):
        super().__init__(machine.clock, limits=NO_LIMITS)
        self._machine, self._dice = machine, dice
        self.before_call = lambda call: None

    async def _perform(self, call):
        await asyncio.sleep(self._dice.uniform(0, _LONGEST_DELAY))
        if self._machine.survives(BEFORE_CALL):
            self.before_call(call)
            response = await super()._perform(call)
            if self._machine.survives(AFTER_CALL):
                return response
        # The server drops the connection, so the dying bot learns nothing.
        call.fault, call.error = "lost_reply", "the bot has crashed"
        return web.Response(status=502)

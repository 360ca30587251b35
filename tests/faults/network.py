"""The local Bot API server at the far end of a slow and faulty line."""

import asyncio
from types import SimpleNamespace

from aiohttp import web

from tests.faults.machine import AFTER_CALL, BEFORE_CALL
from tgmafia.sandbox.botapi import NO_LIMITS, BotApiServer, Limits
from tgmafia.sandbox.botapi.errors import ApiError
from tgmafia.sandbox.botapi.limits import FloodControl

# The least and the most seconds that a call takes. Under the limits it is 60 ms on average.
_DELAYS, _DELAYS_UNDER_LIMITS = (0, 0.08), (0.04, 0.08)


class Network(BotApiServer):
    def __init__(self, machine, dice, *, has_limits=False):
        super().__init__(machine.clock, limits=Limits() if has_limits else NO_LIMITS)
        self._machine, self._dice = machine, dice
        self._delays = _DELAYS_UNDER_LIMITS if has_limits else _DELAYS
        self.before_call = lambda call: None
        self.flood = self.world.flood = _FloodByLife(machine, self.world.flood.limits)

    async def _perform(self, call):
        await asyncio.sleep(self._dice.uniform(*self._delays))
        if self._machine.survives(BEFORE_CALL):
            self.before_call(call)
            response = await super()._perform(call)
            if self._machine.survives(AFTER_CALL):
                return response
        # The server drops the connection, so the dying bot learns nothing.
        call.fault, call.error = "lost_reply", "the bot has crashed"
        return web.Response(status=502)


class _FloodByLife(FloodControl):
    """A new bot cannot know what the last one sent, so it is blamed only if its own calls pass a limit."""

    def __init__(self, machine, limits):
        # Telegram's time does not go back with the bot's.
        super().__init__(SimpleNamespace(now=lambda: asyncio.get_running_loop().time() + machine.clock.offset), limits)
        self._machine, self._by_life = machine, {}
        self.earned = []
        """The chat of each call that did."""

    def spend(self, chat, **options):
        try:
            self._by_life.setdefault(self._machine.lives, FloodControl(self._clock, self.limits)).spend(chat, **options)
        except ApiError:
            self.earned.append(chat.id)
        super().spend(chat, **options)

"""Delivery of updates to the bot's own web server."""

import re
from collections.abc import Awaitable, Callable
from ipaddress import ip_address

from aiohttp import ClientError, ClientSession, ClientTimeout
from yarl import URL

from tgmafia.clock import Clock
from tgmafia.sandbox.botapi.errors import bad_request
from tgmafia.sandbox.botapi.messages import Json

_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
# Seconds until a delivery that failed is tried again. The wait doubles each time.
_FIRST_RETRY, _LONGEST_RETRY = 0.1, 60


class Webhook:
    def __init__(self, clock: Clock, url: str, secret: str) -> None:
        if not is_loopback(url):
            raise bad_request("bad webhook: the sandbox delivers only to loopback addresses")
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
            raise bad_request("secret token contains unallowed characters")
        self.url, self.secret = url, secret
        self.last_error: str | None = None
        self.last_error_date: int | None = None
        self._clock = clock

    async def deliver(self, oldest: Callable[[], Awaitable[Json]], confirm: Callable[[Json], None]) -> None:
        """Post the updates one at a time, each until it is answered with a 2xx or expires."""
        headers = {_SECRET_HEADER: self.secret} if self.secret else {}
        async with ClientSession(headers=headers, timeout=ClientTimeout(total=60)) as session:
            wait = _FIRST_RETRY
            while True:
                update = await oldest()
                if error := await self._post(session, update):
                    self.last_error, self.last_error_date = error, int(self._clock.now())
                    await self._clock.sleep(wait)
                    wait = min(wait * 2, _LONGEST_RETRY)
                else:
                    confirm(update)
                    wait = _FIRST_RETRY

    async def _post(self, session: ClientSession, update: Json) -> str | None:
        """What went wrong, if anything did."""
        try:
            # A redirect could lead off this machine.
            async with session.post(self.url, json=update, allow_redirects=False) as response:
                is_taken = 200 <= response.status < 300
                return None if is_taken else f"Wrong response from the webhook: {response.status} {response.reason}"
        except TimeoutError:
            return "Read timeout expired"
        except ClientError:
            return "Connection refused"


def is_loopback(address: str) -> bool:
    try:
        url = URL(address)
        return url.scheme in ("http", "https") and (url.host == "localhost" or ip_address(url.host or "").is_loopback)
    except ValueError:
        return False

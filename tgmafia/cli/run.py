"""`tgmafia run`"""

import asyncio
import logging
from argparse import Namespace

from tgmafia.cli.lifetime import run_until_stopped
from tgmafia.clock import Clock
from tgmafia.settings import Settings, load_settings

log = logging.getLogger(__name__)


def main(_: Namespace) -> int:
    settings = load_settings()
    settings.require_token()
    return run_until_stopped(_serve(settings), settings.log_level)


async def _serve(settings: Settings) -> None:
    # Imported late, so that a bad setting is reported without waiting for aiogram to load.
    from tgmafia.app import running_bot

    async with running_bot(settings, Clock()) as app:
        log.info("Its data is in %s", settings.database.absolute())
        # Whatever fails once the database is damaged would only bury the line that says so.
        for handler in logging.getLogger().handlers:
            handler.addFilter(lambda _: app.runtime.db.damage is None)
        try:
            await app.run()
        except asyncio.CancelledError:
            log.info("Stopping. Open games go on at the next start.")
            await app.wind_down()
            raise

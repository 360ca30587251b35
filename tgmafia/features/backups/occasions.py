"""When a backup is made, and what follows if it fails."""

import asyncio
import logging

from tgmafia.clock import Clock
from tgmafia.errors import StartupError
from tgmafia.hosting.timing.pace import HOUR, MINUTE
from tgmafia.settings import Settings
from tgmafia.storage.backup_folder import BackupFolder, Occasion

# The first look leaves start-up alone.
_FIRST_LOOK, _BETWEEN_LOOKS = 10 * MINUTE, HOUR

log = logging.getLogger(__name__)


async def back_up_daily(settings: Settings, clock: Clock) -> None:
    folder = BackupFolder(settings.database)
    await clock.sleep(_FIRST_LOOK)
    while settings.keep_backups:
        try:
            if not folder.has_one_of_today(clock.now()):
                await asyncio.to_thread(folder.add, Occasion.DAILY, clock.now(), keep=settings.keep_backups)
        except (StartupError, OSError) as error:
            log.warning("Today's backup will be tried again in an hour: %s", error)
        await clock.sleep(_BETWEEN_LOOKS)


async def back_up_before_upgrade(settings: Settings, clock: Clock) -> None:
    if not settings.keep_backups:
        return
    folder = BackupFolder(settings.database)
    try:
        made = await asyncio.to_thread(folder.add, Occasion.UPGRADE, clock.now(), keep=settings.keep_backups)
    except StartupError as error:
        raise StartupError(
            f"{error} The database is left as it was. To upgrade it with no backup, set TGMAFIA_KEEP_BACKUPS=0."
        ) from error
    log.info("Upgrading the database. A copy for the previous release is in %s", made)

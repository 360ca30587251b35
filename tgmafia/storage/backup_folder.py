"""The backups that the bot makes by itself, in a folder beside the database."""

import glob
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path

from tgmafia.errors import StartupError
from tgmafia.storage.backup import back_up


class Occasion(StrEnum):
    DAILY = "daily"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"


class BackupFolder:
    def __init__(self, database: Path) -> None:
        self._database = database
        self.path = database.parent / "backups"

    def new_file(self, occasion: Occasion, now: float) -> Path:
        try:
            self.path.mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            raise StartupError(f"cannot make the folder {self.path} ({error.strerror}).") from error
        name = f"{self._database.stem}-{occasion}-{datetime.fromtimestamp(now, UTC):%Y%m%d-%H%M%S}"
        names = (self.path / f"{name}{'_' * taken}.db" for taken in range(100))
        return next(path for path in names if not path.exists())

    def files(self, occasion: Occasion) -> list[Path]:
        """The oldest first."""
        return sorted(self.path.glob(f"{glob.escape(self._database.stem)}-{occasion}-{'[0-9]' * 8}-*.db"))

    def has_one_of_today(self, now: float) -> bool:
        today = f"-{datetime.fromtimestamp(now, UTC):%Y%m%d}-"
        return any(today in path.name for path in self.files(Occasion.DAILY))

    def add(self, occasion: Occasion, now: float, *, keep: int) -> Path:
        """Older ones go only once the new one is safe."""
        back_up(self._database, new := self.new_file(occasion, now))
        for path in [path for path in reversed(self.files(occasion)) if path != new][keep - 1 :]:
            path.unlink(missing_ok=True)
        return new

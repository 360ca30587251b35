"""Decides which of two copies with one token has to go."""

from tgmafia.clock import Clock
from tgmafia.errors import StartupError

# Clashes with fewer seconds than this between them are one dispute.
_LULL = 12
# A copy that has run in peace for this long never gives way.
_ESTABLISHED = 30


class DuplicateInstanceGuard:
    """The copies take turns at cutting each other off. Each holds out for as long as it had run before that began."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._began = self._dispute_began = clock.now()
        self._last_clash: float | None = None

    def note_clash(self) -> None:
        """The updates were found going elsewhere. This raises in the newcomer."""
        now = self._clock.now()
        if self._last_clash is None or now - self._last_clash > _LULL:
            self._dispute_began = now
        self._last_clash = now
        peace = self._dispute_began - self._began
        if peace < _ESTABLISHED and now - self._dispute_began > peace:
            raise StartupError("another copy of this bot is already running with the same token. Stop it first.")

    def forget(self) -> None:
        """We failed to take the updates back, so the next clash will prove nothing."""
        self._last_clash = None

"""The end of each of our mutes is signed, so that we know it for ours even from a backup that has no record of it."""

from hashlib import sha256

SHORT_TERM, LONG_TERM = 420, 3540
"""The most seconds that a mute lasts unless it is renewed."""

# One second in so many bears a member's signature. Each is a prime, and leaves most of its term.
_PERIODS = {SHORT_TERM: 127, LONG_TERM: 887}


class Signatures:
    def __init__(self, bot_id: int, started_at: float) -> None:
        self._bot_id, self._started_at = bot_id, started_at

    def end(self, chat_id: int, user: int, now: float, term: int) -> int:
        """The last signed second of the term. Telegram's apps give moderators whole minutes, so it is never one."""
        latest, period = int(now) + term, _PERIODS[term]
        end = latest - (latest - self._number(chat_id, user)) % period
        return end if end % 60 else end - period

    def is_from_an_earlier_run(self, chat_id: int, user: int, end: int) -> bool:
        """This run has a record of its own mutes, so a later end is a moderator's, whatever it looks like."""
        number = self._number(chat_id, user)
        return end % 60 != 0 and any(
            end <= self._started_at + term and (end - number) % period == 0 for term, period in _PERIODS.items()
        )

    def _number(self, chat_id: int, user: int) -> int:
        return int.from_bytes(sha256(f"{self._bot_id}/{chat_id}/{user}".encode()).digest()[:8])

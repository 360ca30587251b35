"""Users' profiles."""

import msgspec
from cachetools import LRUCache
from msgspec import field

from tgmafia.players import Level
from tgmafia.storage import Database, Transaction, people

_CACHED = 20_000


class Profile(msgspec.Struct, frozen=True, omit_defaults=True):
    chosen_language: str | None = field(name="chosen_language", default=None)
    app_language: str | None = field(name="app_language", default=None)
    reachable: bool = field(name="reachable", default=False)
    """He has opened the private chat, and has not blocked the bot since."""
    focus: str | None = field(name="focus", default=None)
    """The game that he has said his private messages are for."""
    solo_level: Level = field(name="solo_level", default=Level.NORMAL)

    @property
    def language(self) -> str | None:
        return self.chosen_language or self.app_language


class People:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._cache: LRUCache[int, Profile] = LRUCache(_CACHED)

    async def profile(self, user_id: int) -> Profile:
        if user_id in self._cache:
            return self._cache[user_id]
        stored = await people.profile_of(self._db, user_id)
        # A commit during the read has the newer word.
        profile = self._cache.get(user_id) or msgspec.json.decode(stored or b"{}", type=Profile)
        self._remember(user_id, profile)
        return profile

    def save(self, transaction: Transaction, user_id: int, profile: Profile) -> None:
        people.save_profile(transaction, user_id, msgspec.json.encode(profile))
        transaction.after_commit(lambda: self._remember(user_id, profile))

    def erase(self, transaction: Transaction, user_id: int) -> None:
        people.erase_profile(transaction, user_id)
        transaction.after_commit(lambda: self._remember(user_id, Profile()))

    def _remember(self, user_id: int, profile: Profile) -> None:
        self._cache[user_id] = profile

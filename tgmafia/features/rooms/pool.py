"""The rooms, in memory. Each change here takes effect when its transaction is committed."""

from collections.abc import Iterator
from dataclasses import replace

from tgmafia.features.rooms import queries
from tgmafia.features.rooms.queries import Lease, Room
from tgmafia.storage import Database, Transaction

_FORGOTTEN = 0


class Pool:
    def __init__(self) -> None:
        self._rooms: dict[int, Room] = {}
        self._by_game: dict[str, dict[str, Room]] = {}
        self.expected_titles: list[str] = []
        """Of the rooms that are being created, whose ids are not known yet."""

    async def load(self, db: Database) -> None:
        self._rooms = await queries.all_rooms(db)
        self._tidy()

    def __iter__(self) -> Iterator[Room]:
        return iter(tuple(self._rooms.values()))

    def __len__(self) -> int:
        return len(self._rooms)

    def get(self, chat_id: int) -> Room | None:
        return self._rooms.get(chat_id)

    def of_game(self, game_id: str) -> dict[str, Room]:
        """By faction."""
        return self._by_game.get(game_id, {})

    def save(self, transaction: Transaction, room: Room) -> None:
        def remember() -> None:
            known = self._rooms.setdefault(room.chat_id, room)
            known.title, known.giver, known.owner, known.retired = room.title, room.giver, room.owner, room.retired
            self._tidy()

        queries.save(transaction, room)
        queries.drop_retired(transaction)
        transaction.after_commit(remember)

    def retire(self, transaction: Transaction, room: Room) -> None:
        """A game that is using the room keeps it to the end."""
        self.save(transaction, replace(room, retired=True))

    def set_lease(self, transaction: Transaction, room: Room, lease: Lease | None) -> None:
        def remember() -> None:
            room.lease = lease
            self._tidy()

        queries.save_lease(transaction, room.chat_id, lease)
        queries.drop_retired(transaction)
        transaction.after_commit(remember)

    def set_inside(self, transaction: Transaction, room: Room, user: int, is_inside: bool) -> None:
        (queries.add_member if is_inside else queries.remove_member)(transaction, room.chat_id, user)
        transaction.after_commit(lambda: room.inside.add(user) if is_inside else room.inside.discard(user))

    async def forget(self, transaction: Transaction, user: int) -> None:
        """A room is unsafe without a record of its giver and its owner, so his rooms leave the pool."""
        queries.erase_relay_choices(transaction, user)
        for room in self:
            if user in room.inside:
                self.set_inside(transaction, room, user, is_inside=False)
            if user in (room.giver, room.owner):
                self.retire(transaction, replace(room, giver=_FORGOTTEN, owner=None))

    def _tidy(self) -> None:
        self._rooms = {room.chat_id: room for room in self if room.lease or not room.retired}
        self._by_game = {}
        for room in self:
            if room.lease:
                self._by_game.setdefault(room.lease.game, {})[room.lease.faction] = room

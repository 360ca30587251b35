"""The rooms, in memory. Each change here takes effect when its work is committed."""

from collections.abc import Iterator
from dataclasses import replace

from tgmafia.storage import Database, Work, rooms
from tgmafia.storage.rooms import Lease, Room

_FORGOTTEN = 0


class Pool:
    def __init__(self) -> None:
        self._rooms: dict[int, Room] = {}
        self._by_game: dict[str, dict[str, Room]] = {}

    async def load(self, db: Database) -> None:
        self._rooms = await rooms.all_rooms(db)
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

    def save(self, work: Work, room: Room) -> None:
        def remember() -> None:
            known = self._rooms.setdefault(room.chat_id, room)
            known.title, known.giver, known.owner, known.retired = room.title, room.giver, room.owner, room.retired
            self._tidy()

        rooms.save(work, room)
        rooms.drop_retired(work)
        work.after_commit(remember)

    def retire(self, work: Work, room: Room) -> None:
        """A game that is using the room keeps it to the end."""
        self.save(work, replace(room, retired=True))

    def set_lease(self, work: Work, room: Room, lease: Lease | None) -> None:
        def remember() -> None:
            room.lease = lease
            self._tidy()

        rooms.save_lease(work, room.chat_id, lease)
        rooms.drop_retired(work)
        work.after_commit(remember)

    def set_inside(self, work: Work, room: Room, user: int, is_inside: bool) -> None:
        (rooms.add_member if is_inside else rooms.remove_member)(work, room.chat_id, user)
        work.after_commit(lambda: room.inside.add(user) if is_inside else room.inside.discard(user))

    async def forget(self, work: Work, user: int) -> None:
        """A room is unsafe without a record of its giver and its owner, so his rooms leave the pool."""
        rooms.erase_relay_choices(work, user)
        for room in self:
            if user in room.inside:
                self.set_inside(work, room, user, is_inside=False)
            if user in (room.giver, room.owner):
                self.retire(work, replace(room, giver=_FORGOTTEN, owner=None))

    def _tidy(self) -> None:
        self._rooms = {room.chat_id: room for room in self if room.lease or not room.retired}
        self._by_game = {}
        for room in self:
            if room.lease:
                self._by_game.setdefault(room.lease.game, {})[room.lease.faction] = room

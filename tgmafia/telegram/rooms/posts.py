"""The messages and errands of rooms, and the queues that they wait in."""

from msgspec import field

from tgmafia.engine import Seat
from tgmafia.hosting.posts import Post, Rank, to_room, to_seat
from tgmafia.hosting.venue import Venue
from tgmafia.storage import Work


class AlignRooms(Post, frozen=True, tag="AlignRooms"):
    """Have a game's rooms tended, and find one for each faction that has none."""


class TendRoom(Post, frozen=True, tag="TendRoom"):
    chat_id: int = field(name="chat_id")
    intruder: str = field(name="intruder", default="")
    """Whose entry set this off."""
    is_recount: bool = field(name="is_recount", default=False)


class RecountRoom(Post, frozen=True, tag="RecountRoom"):
    chat_id: int = field(name="chat_id")


class DoorPost(Post, frozen=True, tag="DoorPost"):
    """Tells a member how to reach his allies."""

    seat: Seat = field(name="seat")
    faction: str = field(name="faction")
    after_failure: bool = field(name="after_failure", default=False)


class BoardPost(Post, frozen=True, tag="BoardPost"):
    faction: str = field(name="faction")


class AlliesPost(Post, frozen=True, tag="AlliesPost"):
    """What a member said or, with no speaker, the name of an intruder who was removed."""

    faction: str = field(name="faction")
    speaker: Seat | None = field(name="speaker")
    text: str = field(name="text")
    listeners: tuple[Seat, ...] = field(name="listeners", default=())


def align(venue: Venue, work: Work, game_id: str) -> None:
    venue.outbox.post(work, game_id, "errand:rooms", AlignRooms(), "align")


def tend(venue: Venue, work: Work, errand: TendRoom) -> None:
    """One queue for each room, so that no two errands work on it at once."""
    slot = "" if errand.intruder or errand.is_recount else "tend"
    venue.outbox.post(work, "", f"errand:room:{errand.chat_id}", errand, slot)


def show_door(venue: Venue, work: Work, game_id: str, door: DoorPost) -> None:
    venue.outbox.post(work, game_id, to_seat(door.seat), door, f"door:{door.faction}", fresh=True)


def show_board(venue: Venue, work: Work, game_id: str, faction: str, *, fresh: bool) -> None:
    rank = Rank.MESSAGE if fresh else Rank.DECORATION
    venue.outbox.post(work, game_id, to_room(faction), BoardPost(faction), "board", rank=rank, fresh=fresh)

"""Gets a line to each member of a faction once: in its group if he is there, and otherwise in private."""

from msgspec.structs import replace

from tgmafia.hosting.factions import Members
from tgmafia.hosting.posts import to_room, to_seat
from tgmafia.hosting.venue import Venue
from tgmafia.storage import Work
from tgmafia.storage.rooms import Room
from tgmafia.telegram.rooms.posts import AlliesPost


def spread(venue: Venue, work: Work, game_id: str, room: Room | None, listeners: Members, post: AlliesPost) -> None:
    in_group = tuple(seat for seat, user in listeners.items() if room and user in room.inside)
    if in_group:
        venue.outbox.post(work, game_id, to_room(post.faction), replace(post, listeners=in_group))
    for seat in listeners:
        if seat not in in_group:
            venue.outbox.post(work, game_id, to_seat(seat), replace(post, listeners=(seat,)))

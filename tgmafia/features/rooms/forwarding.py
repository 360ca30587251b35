"""Gets a line to each member of a faction once: in its group if he is there, and otherwise in private."""

from msgspec.structs import replace

from tgmafia.features.rooms.factions import Members
from tgmafia.features.rooms.items import AlliesMessage, to_room
from tgmafia.features.rooms.queries import Room
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import to_seat
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.storage import Transaction


def forward_to_allies(
    runtime: BaseRuntime,
    transaction: Transaction,
    game_id: str,
    room: Room | None,
    listeners: Members,
    item: AlliesMessage,
) -> None:
    in_group = tuple(seat for seat, user in listeners.items() if room and user in room.inside)
    if in_group:
        runtime.outbox.post(
            transaction, game_id, to_room(item.faction), replace(item, listeners=in_group), rank=Rank.UPDATE
        )
    for seat in listeners:
        if seat not in in_group:
            runtime.outbox.post(transaction, game_id, to_seat(seat), replace(item, listeners=(seat,)), rank=Rank.UPDATE)

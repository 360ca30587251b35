"""A place for each faction to plan: a group from the pool, a group created on demand, or a relay. See docs/rooms.md."""

from tgmafia.features.rooms import items, relay
from tgmafia.features.rooms.account import configured_account
from tgmafia.features.rooms.assigning import RoomAssigner
from tgmafia.features.rooms.board import Board
from tgmafia.features.rooms.creation import CappedCreator, Creator
from tgmafia.features.rooms.doctor import pool_problems
from tgmafia.features.rooms.observer import RoomObserver
from tgmafia.features.rooms.pool import Pool
from tgmafia.features.rooms.pool_handlers import PoolHandlers
from tgmafia.features.rooms.room_sync import RoomSync
from tgmafia.features.rooms.room_updates import RoomUpdates
from tgmafia.features.rooms.serving import room_serving
from tgmafia.features.rooms.views import Views
from tgmafia.features.rooms.witnesses import refuse_witnesses
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Menu, Runtime, Section

__all__ = ["feature", "pool_problems", "room_serving"]


def feature(runtime: Runtime, creator: Creator | None = None, *, showcase: bool = False) -> Feature:
    """`creator` stands in for the operator's account.

    In a `showcase` groups cost nothing and nobody is looking over a shoulder, so one is created even for a single
    person, and is named after its faction.
    """
    pool = Pool()
    creator = creator or configured_account(runtime.settings, runtime.username)
    room_sync = RoomSync(runtime, pool)
    assigner = RoomAssigner(
        runtime, pool, room_sync, CappedCreator(runtime, creator) if creator else None, showcase=showcase
    )
    board, wording, observer = Board(pool, room_sync), Views(pool, room_sync), RoomObserver(runtime, pool, assigner)
    room_updates = RoomUpdates(pool, room_sync, board)
    runtime.addresses["room"] = room_sync.address
    return Feature(
        routers=[PoolHandlers(pool).router(), relay.router(pool)],
        commands=dict.fromkeys(("allies", "addroom", "rooms"), Menu.PRIVATE),
        views={
            items.InvitationMessage: wording.invitation,
            items.AlliesMessage: wording.allies,
            items.BoardMessage: board.view,
        },
        jobs={
            items.AssignRoomsJob: assigner.assign,
            items.SyncRoomJob: room_sync.sync,
            items.RecountRoomJob: room_sync.recount,
        },
        observers=[refuse_witnesses, observer.observe],
        buttons={"card": wording.card_buttons},
        triage=room_updates.keep_talk,
        gate=room_updates.gate,
        forget=pool.forget,
        prepare=observer.resume,
        section=Section.ROOMS,
    )

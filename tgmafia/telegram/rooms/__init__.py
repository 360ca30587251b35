"""A place for each faction to plan: a group from the pool, a group created on demand, or a relay. See docs/rooms.md."""

from tgmafia.hosting.posts import Post
from tgmafia.telegram.rooms import posts, relay
from tgmafia.telegram.rooms.account import configured_account
from tgmafia.telegram.rooms.board import Board
from tgmafia.telegram.rooms.creation import Creator, Rationed
from tgmafia.telegram.rooms.doorman import Doorman
from tgmafia.telegram.rooms.giving import Giving
from tgmafia.telegram.rooms.keeper import Keeper
from tgmafia.telegram.rooms.opening import Opener
from tgmafia.telegram.rooms.pool import Pool
from tgmafia.telegram.rooms.views import Views
from tgmafia.telegram.rooms.watching import Watcher
from tgmafia.telegram.services import Feature, Menu, Services, View


def feature(services: Services, creator: Creator | None = None, *, showcase: bool = False) -> Feature:
    """`creator` stands in for the operator's account.

    In a `showcase` groups cost nothing and nobody is looking over a shoulder, so one is created even for a single
    person, and is named after its faction.
    """
    venue, pool = services.venue, Pool()
    creator = creator or configured_account(venue.settings, services.username)
    keeper = Keeper(services, pool)
    opener = Opener(services, pool, keeper, Rationed(venue, creator) if creator else None, showcase=showcase)
    board, wording, watcher = Board(pool, keeper), Views(pool, keeper), Watcher(services, pool, opener)
    doorman = Doorman(pool, keeper, board)
    views: dict[type[Post], View] = {
        posts.AlignRooms: opener.align,
        posts.TendRoom: keeper.tend,
        posts.RecountRoom: keeper.recount,
        posts.DoorPost: wording.door,
        posts.AlliesPost: wording.allies,
        posts.BoardPost: board.view,
    }
    return Feature(
        routers=[Giving(pool).router(), relay.router(pool)],
        commands=dict.fromkeys(("allies", "addroom", "rooms"), Menu.PRIVATE),
        views=views,
        observers=[watcher.observe],
        addresses={"room": keeper.address},
        buttons={"card": wording.card_buttons},
        listens=doorman.listens,
        gate=doorman.gate,
        forget=pool.forget,
        prepare=watcher.resume,
    )

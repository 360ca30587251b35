"""All that a computer player is shown. No other module of this package touches a game."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from msgspec import Struct

from tgmafia.engine import (
    Clue,
    Form,
    Game,
    Order,
    Pack,
    Seat,
    Suggestion,
    Topic,
    ballot_orders,
    forms,
    rooms_of,
    team_orders,
    topics,
)
from tgmafia.players.gossip import Gossip
from tgmafia.players.history import History, Said
from tgmafia.players.levels import Level


class SeatView(Struct, frozen=True):
    seat: Seat
    role: str
    """As his card shows it."""
    side: str
    must_act: bool
    living: tuple[Seat, ...]
    forms: tuple[Form, ...]
    own_orders: tuple[Order, ...]
    allies: frozenset[Seat]
    """Those who share a room with him."""
    humans: Collection[Seat]
    votes: tuple[Order, ...]
    """Other players' open votes."""
    picks: tuple[Order, ...]
    """Teammates' picks for a shared move."""
    taken: frozenset[str]
    """Shared moves that he could make only by pushing a teammate's order out."""
    clues: Mapping[Seat, Clue]
    tried: Mapping[tuple[str, Seat], int]
    gossip: Gossip
    said: Sequence[Said]
    """All that has been said aloud, oldest first."""
    topics: tuple[Topic, ...]
    """What he may say. It is filled in only when he has the floor."""
    level: Level
    recruits: Mapping[str, int]
    suggestions: tuple[Suggestion, ...]


def view_of(
    pack: Pack[Any],
    game: Game[Any],
    seat: Seat,
    history: History,
    humans: Collection[Seat] = (),
    level: Level = Level.NORMAL,
) -> SeatView | None:
    """None if the seat has no move that a computer would make."""
    offered = forms(pack, game, seat, asides=False)
    player = game.player(seat)
    suggestions = () if game.result or player.removed else tuple(pack.suggestions(game, player))
    if not offered and not suggestions:
        return None
    return _view(pack, game, seat, history, humans, level, offered=offered, suggestions=suggestions)


def speaker_view(
    pack: Pack[Any],
    game: Game[Any],
    seat: Seat,
    history: History,
    humans: Collection[Seat] = (),
    level: Level = Level.NORMAL,
) -> SeatView | None:
    """None if the seat may not speak now."""
    allowed = topics(pack, game, seat)
    return _view(pack, game, seat, history, humans, level, allowed=allowed) if allowed else None


def _view(
    pack: Pack[Any],
    game: Game[Any],
    seat: Seat,
    history: History,
    humans: Collection[Seat],
    level: Level,
    *,
    offered: tuple[Form, ...] = (),
    suggestions: tuple[Suggestion, ...] = (),
    allowed: tuple[Topic, ...] = (),
) -> SeatView:
    me = game.player(seat)
    teams = dict.fromkeys(form.action.team for form in offered if form.action.team)
    picks = tuple(order for team in teams for order in team_orders(pack, game, team) if order.seat != seat)
    return SeatView(
        seat=seat,
        role=pack.known_role(game, me),
        side=me.side,
        must_act=pack.role(me.role).must_act,
        living=game.seats_of(),
        forms=offered,
        own_orders=game.orders_of(seat),
        allies=frozenset().union(*rooms_of(pack, game, seat).values()),
        humans=humans,
        votes=tuple([order for order in ballot_orders(pack, game) if order.seat != seat]),
        picks=picks,
        taken=frozenset(
            pick.action
            for pick in picks
            if pick in pack.displaced(game, Order(seat, pick.action, pick.args, slot=pick.slot))
        ),
        clues=history.clues[seat],
        tried=history.tried[seat],
        gossip=history.gossip,
        said=history.said,
        topics=allowed,
        level=level,
        recruits=pack.recruits(game),
        suggestions=suggestions,
    )

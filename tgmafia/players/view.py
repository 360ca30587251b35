"""All that a computer player is shown. No other module of this package touches a game."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tgmafia.engine import Clue, Form, Game, Order, Pack, Seat, Suggestion, Topic, forms, rooms, team_orders, topics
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
    may_report: bool
    """Whether the rules let anyone say what a check has shown."""
    level: Level
    recruits: Mapping[str, int]
    suggestions: tuple[Suggestion, ...]


class _Standing(NamedTuple):
    """What a plain order leaves as it was. To work it out for every view would be a sixth of a simulation's time."""

    basis: object
    living: tuple[Seat, ...]
    allies: dict[Seat, frozenset[Seat]]
    recruits: Mapping[str, int]
    hides_votes: bool
    may_report: bool


_NOBODY: frozenset[Any] = frozenset()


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
    me, deck, standing = game.player(seat), history.gossip.deck, _standing(pack, game, history)
    role, ballots = pack.known_role(game, me), () if standing.hides_votes else deck.ballots
    teams = [form.action.team for form in offered if form.action.team]
    picks, taken = _teamwork(pack, game, seat, teams) if teams else ((), _NOBODY)
    return SeatView(
        seat=seat,
        role=role,
        side=me.side,
        must_act=pack.role(role).must_act,
        living=standing.living,
        forms=offered,
        own_orders=game.orders_of(seat),
        allies=standing.allies.get(seat, _NOBODY),
        humans=humans,
        votes=tuple([order for order in game.orders if order.action in ballots and order.seat != seat]),
        picks=picks,
        taken=taken,
        clues=history.clues[seat],
        tried=history.tried[seat],
        gossip=history.gossip,
        said=history.said,
        topics=allowed,
        may_report=standing.may_report,
        level=level,
        recruits=standing.recruits,
        suggestions=suggestions,
    )


def _teamwork(
    pack: Pack[Any], game: Game[Any], seat: Seat, teams: list[str]
) -> tuple[tuple[Order, ...], frozenset[str]]:
    picks = [order for team in dict.fromkeys(teams) for order in team_orders(pack, game, team) if order.seat != seat]
    own = {pick: Order(seat, pick.action, pick.args, slot=pick.slot) for pick in picks}
    return tuple(picks), frozenset([pick.action for pick in picks if pick in pack.displaced(game, own[pick])])


def _standing(pack: Pack[Any], game: Game[Any], history: History) -> _Standing:
    basis = replace(game, orders=(), passed=())
    if not isinstance(history.standing, _Standing) or history.standing.basis != basis:
        allies: dict[Seat, frozenset[Seat]] = {}
        for members in rooms(pack, game).values():
            allies |= {seat: allies.get(seat, _NOBODY).union(members) for seat in members}
        rules = pack.hides_votes(game), Topic.REPORT in pack.topics(game)
        history.standing = _Standing(basis, game.seats_of(), allies, pack.recruits(game), *rules)
    return history.standing

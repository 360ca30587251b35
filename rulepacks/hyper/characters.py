"""How a role declares its night actions and its traits."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rulepacks.hyper.memory import Asking, Game, seat_of
from rulepacks.hyper.terms import KILL, MAFIA, NIGHT, PLUS
from tgmafia.engine import Action, Intent, Kind, Order, Param, Player, Remark, Seat, target

BLOCKS, REDIRECTS = "blocks", "redirects"
AIM = "aim"
"""The key in `Player.barred` for the quarrel's "never again"."""


def always(*_: object) -> bool:
    return True


def never(*_: object) -> bool:
    return False


@dataclass(frozen=True)
class Trait:
    """H11. Its text is `remark-ROLE-NAME`."""

    role: str
    name: str
    unbannable: bool = False

    def holds(self, game: Game) -> bool:
        seat = seat_of(game, self.role)
        return seat is not None and (self.unbannable or seat not in game.memory.banned)

    def is_off(self, game: Game) -> bool:
        return not self.holds(game)


@dataclass(frozen=True, eq=False)
class Move:
    """A night action. Its text on the card is `remark-ROLE-ID`."""

    id: str
    type: str
    step: int
    params: tuple[Param, ...] = ()
    uses: int | None = None
    """For a one-shot."""
    answers: tuple[str, ...] = ()
    """What it may reply in place of `success`."""
    lists_players: bool = False
    """Its answer is a list of players."""
    phases: tuple[str, ...] = (NIGHT,)
    """When it is sent."""
    when: Callable[[Game], bool] = always
    after_death: Callable[[Game], bool] = never
    takes_no_room: Callable[[Game], bool] = never
    replaces: Callable[[Order, Order], bool] = never
    """Whether a second order for it replaces the first, even with room for both."""
    fails_on: Callable[[Game, Player], bool] = never
    succeeds_once: Callable[[Game], bool] = never
    """For a recruitment: whether only one of a hasted sender's two can succeed."""
    aside: bool = False
    intent: Intent | None = None

    @property
    def has_target(self) -> bool:
        return bool(self.params) and self.params[0].kind is Kind.PLAYER

    def is_left_to(self, player: Player, count: int = 1) -> bool:
        return self.uses is None or player.spent.get(self.id, 0) + count <= self.uses


@dataclass(frozen=True)
class Character:
    """A role, and its answers to the questions that the general rules ask of it."""

    id: str
    sides: tuple[str, ...]
    """H3. It starts on the first, and can be recruited to the others, the earlier first."""
    moves: tuple[Move, ...]
    traits: tuple[Trait, ...]
    status: str = PLUS
    day_actions: tuple[Action, ...] = ()
    notes: int = 2
    notes_a_night: int = 2
    must_act: bool = False
    may_act: Callable[[Game], bool] = always
    extra_room: Callable[[Game], int] = lambda _: 0
    has_room_for: Callable[[Game, Move], bool] = always
    """False if an order that cannot be withdrawn is in the way."""
    immunities: Callable[[Game, Move], tuple[str, ...]] = lambda *_: ()
    """`BLOCKS`, `REDIRECTS` or both."""
    resists: Callable[[Game, str], bool] = never
    """Whether a trait keeps it from being recruited to this side."""
    reminders: Callable[[Game, Player], Iterable[Remark]] = lambda *_: ()


_BY_ID: dict[str, Character] = {}


def register(*characters: Character) -> None:
    """The pack hands the roles in. They cannot be imported here, since each role's file asks about the others."""
    _BY_ID.update({each.id: each for each in characters})


def character(role: str) -> Character:
    return _BY_ID[role]


def named_last_night(asking: Asking, action: str, position: int = 0) -> list[Seat]:
    orders = asking.game.memory.last_night
    return [order.targets[position] for order in orders if (order.seat, order.action) == (asking.me.seat, action)]


def nameable(asking: Asking, *, oneself: bool = True, not_twice_running: str = "") -> list[Seat]:
    """H5. Whom a player may name as an action's first target."""
    barred = [*asking.me.barred.get(AIM, ()), *named_last_night(asking, not_twice_running)]
    return [seat for seat in asking.game.seats_of() if seat not in barred and (oneself or seat != asking.me.seat)]


def a_player(*, oneself: Callable[[Game], bool] = always, not_twice_running: str = "") -> tuple[Param]:
    return (target(lambda asking: nameable(asking, oneself=oneself(asking.game), not_twice_running=not_twice_running)),)


PLAIN_KILL = Move(KILL, KILL, 10, a_player(), intent=Intent.HARM)


def moves_with_kill(role: str) -> dict[str, Move]:
    """Whatever a role could be said to do at night: its own actions, and a kill."""
    own = {move.id: move for move in character(role).moves}
    return own if KILL in own else {**own, KILL: PLAIN_KILL}


def moves_of(player: Player) -> dict[str, Move]:
    """H3. A mafioso has a kill, whatever his role."""
    if player.side == MAFIA:
        return moves_with_kill(player.role)
    return {move.id: move for move in character(player.role).moves}

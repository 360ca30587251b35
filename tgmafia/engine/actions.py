"""How a pack declares its moves."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic

from msgspec import Struct

from tgmafia.engine.draft import Draft
from tgmafia.engine.state import Game, M, Order, Player
from tgmafia.engine.values import Args, Seat, Value


class Kind(StrEnum):
    PLAYER = "player"
    ROLE = "role"
    NUMBER = "number"
    CHOICE = "choice"
    TEXT = "text"


class Intent(StrEnum):
    """What an action means for its target: a hint for computer players.

    With no target, help is for the sender himself, and harm for the player whom the fact `accused` last named.
    """

    HARM = "harm"
    """It is worth doing only to a likely enemy."""
    HINDER = "hinder"
    """It costs a friend little, so it is worth trying on a stranger."""
    HELP = "help"
    INVESTIGATE = "investigate"


class Asking(Struct, Generic[M], frozen=True):
    """Who is filling in a form, and what he has chosen so far.

    What is decided from this is shown to him, so it must rest only on what he knows.
    """

    game: Game[M]
    me: Player
    chosen: Args = ()


def anyone_alive(asking: Asking[Any]) -> tuple[Seat, ...]:
    return asking.game.seats_of()


def others_alive(asking: Asking[Any]) -> tuple[Seat, ...]:
    return tuple([player.seat for player in asking.game.players if player.alive and player.seat != asking.me.seat])


def is_alive(asking: Asking[Any]) -> bool:
    return asking.me.alive


@dataclass(frozen=True, slots=True)
class Param:
    """One argument of an action."""

    name: str
    kind: Kind
    choices: Callable[[Asking[Any]], Iterable[Value]] = lambda _: ()
    """Seats for PLAYER, words for ROLE and CHOICE, plain integers for NUMBER (a `range` may be of any length)."""
    keywords: tuple[str, ...] = ()
    """Words that may always stand in place of a choice, such as `none`."""
    optional: bool = False
    """The order may end before this argument."""
    then: Callable[[Asking[Any]], Sequence["Param"]] | None = None
    """Arguments that come next, given this one: for nested and repeating forms."""
    max_length: int = 300
    """For TEXT."""


def target(choices: Callable[[Asking[Any]], Iterable[Seat]] = others_alive, name: str = "target") -> Param:
    return Param(name, Kind.PLAYER, choices)


def one_of(name: str, *words: str) -> Param:
    return Param(name, Kind.CHOICE, lambda _: words)


@dataclass(frozen=True, slots=True)
class Caption:
    """Text that may go with an order, to be published when the order is."""

    max_length: int = 300
    inline: bool = False
    """A game file may also give it as one more argument."""


@dataclass(frozen=True, slots=True)
class Action:
    """A kind of move. Several may share an id, as long as no seat has two of them at once."""

    id: str
    phases: tuple[str, ...]
    params: tuple[Param, ...] = ()
    when: Callable[[Asking[Any]], bool] = is_alive
    """Whether this seat has the move now."""
    slot: str | None = "main"
    """A seat has one standing order in each slot. With None, orders stand beside all others, in any number."""
    final: bool = False
    """It cannot be replaced or withdrawn."""
    at_once: Callable[[Draft[Any], Order], None] | None = None
    """Carries the order out as soon as it is accepted."""
    caption: Caption | None = None
    closes_early: bool = False
    """It is not taken after the phase's time mark."""
    on_ballot: bool = False
    """It is given in the open, on the group's ballot. It takes one argument at most."""
    team: str | None = None
    """The room whose shared move this is. Its members see each other's picks."""
    aside: bool = False
    """It is always at hand, so it is no reason by itself to write to the player or to remind him."""
    intent: Intent | None = None
    scarce: bool = False
    """It can be used only once or twice, so computer players keep it for a real need."""
    futile_on: tuple[str, ...] = ()
    """Roles on which it is wasted, for computer players."""
    wording: str = ""
    """Tells apart the texts of actions that share an id."""

    @property
    def text_key(self) -> str:
        return f"action-{self.id}-{self.wording}" if self.wording else f"action-{self.id}"

"""What a game remembers from phase to phase."""

from dataclasses import dataclass, field, replace
from typing import Any

from tgmafia import engine
from tgmafia.engine import Args, Order, Seat


@dataclass(frozen=True)
class Note:
    author: Seat
    night: int
    role: str
    action: str
    target: Seat | str
    answer: Seat | str


@dataclass(frozen=True)
class Record:
    """An action as it was ordered and answered, for Trium to compare with a note."""

    night: int
    role: str
    action: str
    target: Seat | None
    reply: Args


@dataclass(frozen=True)
class Daylight:
    """What holds for one day, and is forgotten at dusk."""

    boosted: tuple[Seat, ...] = ()
    """A seat for each boost."""
    spared: tuple[Seat, ...] = ()
    """Who cannot be hanged, by a pardon or a shield."""
    leaving: tuple[Seat, ...] = ()
    ace_healed: bool = False
    accusers: tuple[Seat, ...] = ()
    """Who has cast a vote against Ace, the latest last."""


@dataclass(frozen=True)
class Memory:
    banned: tuple[Seat, ...] = ()
    """Whose traits are off, from dusk to dusk."""
    hasted: Seat | None = None
    day_orders: tuple[Order, ...] = ()
    """Parker's, for tonight."""
    last_night: tuple[Order, ...] = ()
    """The actions that players sent themselves, for "not twice running"."""
    idle: tuple[Seat, ...] = ()
    """Who ordered no action for last night."""
    today: Daylight = Daylight()
    alive_at_dusk: tuple[Seat, ...] = ()
    fresh_graves: bool = False
    """Someone left between the last two dusks."""
    last_moves: dict[str, int] = field(default_factory=dict)
    """The night on which a dead role may act once more."""
    recruits: dict[Seat, str] = field(default_factory=dict)
    """The action that won each recruit over."""
    unprotected: tuple[Seat, ...] = ()
    """Who has used up the trait that saves him once."""
    duel_ends: int | None = None
    """The duel's last night."""
    notes: tuple[Note, ...] = ()
    records: tuple[Record, ...] = ()

    marked: Seat | None = None
    known_to_reddi: tuple[Seat, ...] = ()
    known_to_ace: tuple[Seat, ...] = ()
    uranium_has_recruited: bool = False
    elusive_escaped: bool = False
    believed_emilia: tuple[Seat, ...] = ()
    named_by_parker: tuple[Seat, ...] = ()
    salvia_rests_on: int | None = None
    salvia_stays_in: str | None = None
    swayed_yesterday: tuple[Seat, ...] = ()
    unanswered_probes: tuple[int, ...] = ()
    """The nights on which Friend got no answer."""


Asking = engine.Asking[Memory]
Draft = engine.Draft[Memory]
Game = engine.Game[Memory]


def remember_for_the_day(draft: Draft, **changes: Any) -> None:
    draft.remember(today=replace(draft.memory.today, **changes))


def grant_last_move(draft: Draft, role: str) -> None:
    draft.remember(last_moves={**draft.memory.last_moves, role: draft.game.round + 1})


def has_last_move(game: Game, role: str) -> bool:
    return game.memory.last_moves.get(role) == game.round


def seat_of(game: Game, role: str) -> Seat | None:
    """Who has this role, dead or alive."""
    return next((player.seat for player in game.players if player.role == role), None)


def at_the_table(game: Game, role: str) -> Seat | None:
    """Who has this role, if he is alive and has not been removed."""
    return next((p.seat for p in game.players if p.role == role and p.alive and not p.removed), None)

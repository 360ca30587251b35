"""What a game remembers from phase to phase."""

from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from tgmafia import engine
from tgmafia.engine import Args, Order, Seat


class Note(Struct, frozen=True):
    author: Seat = field(name="author")
    night: int = field(name="night")
    role: str = field(name="role")
    action: str = field(name="action")
    target: Seat | str = field(name="target")
    answer: Seat | str = field(name="answer")


class Record(Struct, frozen=True):
    """An action as it was ordered and answered, for Trium to compare with a note."""

    night: int = field(name="night")
    role: str = field(name="role")
    action: str = field(name="action")
    target: Seat | None = field(name="target")
    reply: Args = field(name="reply")


class Daylight(Struct, frozen=True):
    """What holds for one day, and is forgotten at dusk."""

    boosted: tuple[Seat, ...] = field(name="boosted", default=())
    """A seat for each boost."""
    spared: tuple[Seat, ...] = field(name="spared", default=())
    """Who cannot be hanged, by a pardon or a shield."""
    leaving: tuple[Seat, ...] = field(name="leaving", default=())
    ace_healed: bool = field(name="ace_healed", default=False)
    accusers: tuple[Seat, ...] = field(name="accusers", default=())
    """Who has cast a vote against Ace, the latest last."""


class Memory(Struct, frozen=True):
    banned: tuple[Seat, ...] = field(name="banned", default=())
    """Whose traits are off, from dusk to dusk."""
    hasted: Seat | None = field(name="hasted", default=None)
    day_orders: tuple[Order, ...] = field(name="day_orders", default=())
    """Parker's, for tonight."""
    last_night: tuple[Order, ...] = field(name="last_night", default=())
    """The actions that players sent themselves, for "not twice running"."""
    idle: tuple[Seat, ...] = field(name="idle", default=())
    """Who ordered no action for last night."""
    today: Daylight = field(name="today", default=Daylight())
    alive_at_dusk: tuple[Seat, ...] = field(name="alive_at_dusk", default=())
    fresh_graves: bool = field(name="fresh_graves", default=False)
    """Someone left between the last two dusks."""
    last_moves: dict[str, int] = field(name="last_moves", default_factory=dict)
    """The night on which a dead role may act once more."""
    recruits: dict[Seat, str] = field(name="recruits", default_factory=dict)
    """The action that won each recruit over."""
    unprotected: tuple[Seat, ...] = field(name="unprotected", default=())
    """Who has used up the trait that saves him once."""
    duel_ends: int | None = field(name="duel_ends", default=None)
    """The duel's last night."""
    notes: tuple[Note, ...] = field(name="notes", default=())
    records: tuple[Record, ...] = field(name="records", default=())
    true_notes: tuple[Note, ...] = field(name="true_notes", default=())
    """Each player's latest replies as he could report them, the newest first."""

    marked: Seat | None = field(name="marked", default=None)
    known_to_reddi: tuple[Seat, ...] = field(name="known_to_reddi", default=())
    known_to_ace: tuple[Seat, ...] = field(name="known_to_ace", default=())
    uranium_has_recruited: bool = field(name="uranium_has_recruited", default=False)
    elusive_escaped: bool = field(name="elusive_escaped", default=False)
    believed_emilia: tuple[Seat, ...] = field(name="believed_emilia", default=())
    named_by_parker: tuple[Seat, ...] = field(name="named_by_parker", default=())
    salvia_rests_on: int | None = field(name="salvia_rests_on", default=None)
    salvia_stays_in: str | None = field(name="salvia_stays_in", default=None)
    swayed_yesterday: tuple[Seat, ...] = field(name="swayed_yesterday", default=())
    unanswered_probes: tuple[int, ...] = field(name="unanswered_probes", default=())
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

"""When computer players get the floor. They speak in rounds, so that many lines cost one message."""

from typing import Any

from msgspec import field

from tgmafia.engine import Game, Lot, Pack, Phase, Seat, Statement, has_ballot, topics
from tgmafia.hosting.table import Alarm, PhaseAttachment
from tgmafia.hosting.tables.change import Change

# In seconds. The first round comes before any computer player votes.
_PAUSE, _BETWEEN_ROUNDS = 2, 10


class Floor(PhaseAttachment, tag="floor"):
    rounds: int = field(name="rounds", default=0)
    last_round_at: float = field(name="last_round_at", default=0.0)
    by_people: tuple[Statement, ...] = field(name="by_people", default=())
    answered: int = field(name="answered", default=0)
    """How many of those the computer players have heard out."""
    unshown: tuple[Statement, ...] = field(name="unshown", default=())
    """Made on buttons, and shown with the next round."""
    cornered: Seat | None = field(name="cornered", default=None)
    """The first computer player to lead the ballot, or until then a person who does."""
    has_defended: bool = field(name="has_defended", default=False)
    asked: set[Seat] = field(name="asked", default_factory=set)
    """Those who have been asked who they are, and have not said."""


def is_day(pack: Pack[Any], game: Game[Any]) -> bool:
    """Whether this phase is one for talk. Where every phase is secret and none has a ballot, all are."""

    def is_open(phase: Phase) -> bool:
        return not phase.secret or has_ballot(pack, phase.id)

    return is_open(pack.phase(game.phase)) or (game.round > 0 and not any(map(is_open, pack.phases)))


def speakers(change: Change, lot: Lot) -> list[Seat]:
    """The living computer players who may speak. Their roles play no part, so speaking gives nothing away."""
    game, humans = change.game, change.table.humans
    return lot.shuffled([seat for seat in game.seats_of() if seat not in humans and topics(change.pack, game, seat)])


def call_round(change: Change) -> None:
    rested = change.table.attachment(Floor).last_round_at + change.scaled(_BETWEEN_ROUNDS)
    change.table.alarms.setdefault(Alarm.TALK, max(change.now + change.scaled(_PAUSE), rested))

"""What bears on a player's vote: O16 and O18."""

from rulepacks.open.night import Ability, Move, Night
from rulepacks.open.parts.daylight import REVEALED_VOTES
from rulepacks.open.terms import MOST, TRIAL, VOTE, Game, note_for_today, trait
from tgmafia.engine import Intent, Order, Whole

VOTES = Whole("votes", 1, 0, MOST)


def weight(game: Game, order: Order) -> int:
    return trait(game, order.seat, VOTES) + REVEALED_VOTES * (order.seat in game.memory.revealed)


def _distract(night: Night, move: Move) -> None:
    note_for_today(night.draft, voteless=tuple(sorted({*night.draft.memory.today.voteless, move.target})))
    night.tell(move.target, "distracted")


DISTRACT = Ability("distract", Intent.HINDER, _distract)


def objection(game: Game, order: Order) -> str | None:
    """He keeps his forms and is refused in private, so that nothing built from the forms can mark him out."""
    is_on_ballot = game.phase in (VOTE, TRIAL) and game.player(order.seat).alive
    return "distracted" if is_on_ballot and order.seat in game.memory.today.voteless else None

"""The messages of a tournament, and how they are handed in."""

from msgspec import field

from tgmafia.features.tournament.model import Tournament
from tgmafia.hosting.outbox.items import Job, OutboxItem, Rank
from tgmafia.hosting.outbox.queue import STANDING
from tgmafia.hosting.outbox.recipients import GROUP, to_chat
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.storage import Transaction


class SignUpCard(OutboxItem, frozen=True, tag="tournament_card"):
    tournament: str = field(name="tournament")


class StandingsMessage(OutboxItem, frozen=True, tag="tournament_standings"):
    tournament: str = field(name="tournament")
    topic: int | None = field(name="topic", default=None)


class StandingsPictureJob(Job, frozen=True, tag="tournament_picture"):
    tournament: str = field(name="tournament")
    topic: int | None = field(name="topic", default=None)


class TurnMessage(OutboxItem, frozen=True, tag="tournament_turn"):
    """A game of the tournament is opening. It goes to the group, and to each who is seated."""

    tournament: str = field(name="tournament")


def post_as_card(
    runtime: BaseRuntime,
    transaction: Transaction,
    tournament: Tournament,
    item: OutboxItem | None = None,
    *,
    rank: Rank = Rank.UPDATE,
    fresh: bool = False,
) -> None:
    """The card itself, or an item that takes its place."""
    group, key = to_chat(tournament.group), f"{STANDING}tournament:{tournament.id}"
    runtime.outbox.post(transaction, "", group, item or SignUpCard(tournament.id), key, rank=rank, fresh=fresh)


def post_standings(
    runtime: BaseRuntime,
    transaction: Transaction,
    tournament: Tournament,
    topic: int | None,
    *,
    are_final: bool,
    after_game: str = "",
) -> None:
    """In a game's own queue they follow its result."""
    recipient = GROUP if after_game else to_chat(tournament.group)
    kinds = (StandingsMessage, StandingsPictureJob) if are_final else (StandingsMessage,)
    for kind in kinds:
        runtime.outbox.post(transaction, after_game, recipient, kind(tournament.id, topic), rank=Rank.UPDATE)

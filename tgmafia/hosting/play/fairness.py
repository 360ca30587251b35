"""What a player did with a host's tools, so that it can neither help his own record nor harm another's."""

from typing import NamedTuple

from msgspec import Struct, field

from tgmafia.engine import Seat
from tgmafia.hosting.table import Attachment, Ending, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.storage import unrated

ANONYMOUS = 0
"""In place of a user: an anonymous admin, who may have any seat."""


class Intervention(Struct, frozen=True):
    user: int = field(name="user")
    target: Seat = field(name="target")
    """0 if it was done to the whole table."""


class Interventions(Attachment, tag="interventions"):
    made: tuple[Intervention, ...] = field(name="made", default=())
    given_up: dict[int, Seat] = field(name="given_up", default_factory=dict)
    """The seat of each user who passed it on by his own choice."""


class Score(NamedTuple):
    seat: Seat
    has_won: bool


def note_intervention(change: Change, user: int | None, name: str, target: Seat = 0) -> None:
    """Someone has changed the course of the game. None is the bot itself."""
    table, record = change.table, change.table.attachment(Interventions)
    seat = _seat_at_stake(table, user)
    if user is None or not table.counts or not (seat or user == ANONYMOUS):
        return
    if all(each.user != user for each in record.made):
        change.announce("notice-intervened" if seat else "notice-intervened-anonymously", name=name)
    record.made += (Intervention(user, target),)
    table.attach(record)


def undo_removal(change: Change, target: Seat) -> None:
    record = change.table.attachment(Interventions)
    if latest := [each for each in record.made if each.target == target][-1:]:
        record.made = tuple(each for each in record.made if each is not latest[0])
        change.table.attach(record)
        if not record.made:
            change.announce("notice-counts-again")


def note_seat_given_up(change: Change, user: int, seat: Seat) -> None:
    record = change.table.attachment(Interventions)
    record.given_up[user] = seat
    change.table.attach(record)


def note_stop(change: Change, user: int | None, name: str) -> None:
    """Until somebody is out there is no defeat to run from, and a game that cannot go on is nobody's fault."""
    table = change.table
    change.stop_asked_by = None if table.is_stalled else user
    is_under_way = any(player.removed or not player.alive for player in change.game.players)
    if table.counts and is_under_way and not table.is_stalled and _seat_at_stake(table, user):
        change.stopped_by = user
        change.announce("notice-stopped-by-player", name=name)


def interveners(change: Change) -> set[int]:
    """Of a game that this change has ended."""
    return {*(each.user for each in change.final.attachment(Interventions).made), *filter(None, [change.stopped_by])}


async def is_clean(change: Change) -> bool:
    """Whether this change has played out a game that never had a computer player, and that no player tampered with."""
    table = change.table
    if not change.ended_game or table.ending is not Ending.PLAYED or table.practice or interveners(change):
        return False
    return len(table.humans) == len(table.occupants) and not await unrated.is_marked(change.runtime.db, table.id)


def scores(change: Change) -> dict[int, Score]:
    """By user, what goes on record for a game that this change has played out or stopped."""
    table, result = change.table, change.game.result
    given_up = change.final.attachment(Interventions).given_up
    seats = given_up | {user: seat for seat, user in table.humans.items()}
    if change.stopped_by:
        return {change.stopped_by: Score(seats[change.stopped_by], has_won=False)}
    earned = {user: Score(seat, result is not None and seat in result.winners) for user, seat in seats.items()}
    if suspects := interveners(change):
        losers = {user for user in suspects if user in earned and not earned[user].has_won}
        # A win that may have been arranged counts for none of those who share it.
        winners = {user for user, score in earned.items() if score.has_won} if losers == suspects else set()
        earned = {user: score for user, score in earned.items() if user in losers | winners}
    return {user: score for user, score in earned.items() if not (user in given_up and score.has_won)}


def _seat_at_stake(table: Table, user: int | None) -> Seat | None:
    return (table.seat_of(user) or table.attachment(Interventions).given_up.get(user)) if user else None

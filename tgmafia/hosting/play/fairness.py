"""What a player did with a host's tools, so that it can neither help his own record nor harm another's."""

from typing import Any, NamedTuple

from msgspec import Struct, field

from tgmafia.engine import Pack, Seat, ballot_orders
from tgmafia.hosting.table import Attachment, Ending, Occupant, Pause, Table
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
    unseated: tuple[Intervention, ...] = field(name="unseated", default=())
    """Made by people with no seat. They count as soon as their maker takes one."""
    has_voted: bool = field(name="has_voted", default=False)
    """A ballot has closed with a vote in it."""
    shut_out_by: Occupant | None = field(name="shut_out_by", default=None)
    """Whoever has taken away the bot's right to write where the game is played."""


class Score(NamedTuple):
    seat: Seat
    has_won: bool


def note_intervention(change: Change, user: int | None, name: str, target: Seat = 0) -> None:
    """Someone has changed the course of the game. None is the bot itself."""
    table, record = change.table, change.table.attachment(Interventions)
    seat = _seat_at_stake(table, user)
    if user is None or not table.counts:
        return
    if not (seat or user == ANONYMOUS):
        record.unseated += (Intervention(user, target),)
    else:
        if all(each.user != user for each in record.made):
            change.announce("notice-intervened" if seat else "notice-intervened-anonymously", name=name)
        record.made += (Intervention(user, target),)
    table.attach(record)


def note_seat_taken(change: Change, user: int, name: str) -> None:
    """Or a host could shape a game from outside, and then sit down on its winning side."""
    for earlier in change.table.attachment(Interventions).unseated:
        if earlier.user == user:
            note_intervention(change, user, name, earlier.target)


def undo_removal(change: Change, target: Seat, remover: int) -> None:
    record, removal = change.table.attachment(Interventions), Intervention(remover, target)
    was_spoilt = bool(record.made)
    record.made, record.unseated = _without_last(record.made, removal), _without_last(record.unseated, removal)
    change.table.attach(record)
    if was_spoilt and not record.made:
        change.announce("notice-counts-again")


def _without_last(interventions: tuple[Intervention, ...], undone: Intervention) -> tuple[Intervention, ...]:
    last = max((place for place, each in enumerate(interventions) if each == undone), default=None)
    return tuple(each for place, each in enumerate(interventions) if place != last)


def note_seat_given_up(change: Change, user: int, seat: Seat) -> None:
    record = change.table.attachment(Interventions)
    record.given_up[user] = seat
    change.table.attach(record)


def note_votes(change: Change) -> None:
    """Comes before a phase closes."""
    record = change.table.attachment(Interventions)
    record.has_voted = record.has_voted or bool(ballot_orders(change.pack, change.game))
    change.table.attach(record)


def note_shut_out(change: Change, by: Occupant | None) -> None:
    """With nobody `by`, the bot may write again."""
    record = change.table.attachment(Interventions)
    record.shut_out_by = by
    change.table.attach(record)


def is_at_stake(table: Table, pack: Pack[Any]) -> bool:
    """Until somebody votes or is out, there is no defeat to run from."""
    if not (table.is_running and table.counts):
        return False
    is_anyone_out = any(player.removed or not player.alive for player in table.state.players)
    return is_anyone_out or table.attachment(Interventions).has_voted or bool(ballot_orders(pack, table.state))


def note_stop(change: Change, user: int | None, name: str) -> None:
    """A game that cannot go on is nobody's fault, unless someone has shut the bot out. Then the stop is his."""
    table = change.table
    if table.is_stalled:
        culprit = table.attachment(Interventions).shut_out_by if table.paused is Pause.UNREACHABLE else None
        user, name = (culprit.user, culprit.name) if culprit else (None, "")
    change.stop_asked_by = user
    if _seat_at_stake(table, user) and is_at_stake(table, change.pack):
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

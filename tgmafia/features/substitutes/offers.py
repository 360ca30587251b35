"""The seats that are offered to a substitute."""

from collections.abc import Iterable

from msgspec import field

from tgmafia.engine import Seat
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import clashes
from tgmafia.hosting.outbox.items import OutboxItem, Rank
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.hosting.play import seats
from tgmafia.hosting.table import Attachment, Occupant, Table
from tgmafia.hosting.tables.change import Change


class VacancyMessage(OutboxItem, frozen=True, tag="VacancyPost"):
    seat: Seat = field(name="seat")


class Vacancies(Attachment, tag="vacancies"):
    seats: tuple[Seat, ...] = field(name="seats", default=())
    offered_by: dict[Seat, Occupant] = field(name="offered_by", default_factory=dict)


def on_offer(table: Table) -> tuple[Seat, ...]:
    return table.attachment(Vacancies).seats


def offer(change: Change, seat: Seat, by: Occupant | None = None) -> None:
    """Ask the group for a substitute. The occupant plays on until one steps in."""
    seats.check_in_play(change, seat)
    if seat in on_offer(change.table):
        raise Denied("substitute-already-sought")
    old = change.table.attachment(Vacancies)
    change.table.attach(Vacancies(tuple(sorted({*old.seats, seat})), old.offered_by | ({seat: by} if by else {})))
    change.post(GROUP, VacancyMessage(seat), f"vacancy:{seat}", rank=Rank.UPDATE, fresh=True)


def withdraw_offer(change: Change, seat: Seat) -> None:
    if seat not in on_offer(change.table):
        raise Denied("denied-seat-taken")
    _close(change, seat)


def step_in(change: Change, seat: Seat, user: int, name: str, elsewhere: Iterable[Table]) -> None:
    if seat not in on_offer(change.table):
        raise Denied("denied-seat-taken")
    if user in change.table.insiders:
        raise Denied("denied-insider")
    clashes.check_free(change, user, elsewhere)
    seats.check_in_play(change, seat)
    if by := change.table.attachment(Vacancies).offered_by.get(seat):
        seats.note_substitution(change, seat, by.name, by.user)
    seats.give_to_person(change, seat, user, name)


async def close_offers(change: Change) -> None:
    if change.before and (change.ended_game or change.vacated or change.before.turn != change.table.turn):
        for seat in on_offer(change.before):
            if change.ended_game or seat in change.vacated or not seats.can_play(change.table, change.pack, seat):
                _close(change, seat)


def _close(change: Change, seat: Seat) -> None:
    old = change.table.attachment(Vacancies)
    old.offered_by.pop(seat, None)
    change.table.attach(Vacancies(tuple(other for other in old.seats if other != seat), old.offered_by))
    change.post(GROUP, VacancyMessage(seat), f"vacancy:{seat}", rank=Rank.REFRESH)

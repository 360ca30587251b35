"""The seats that are offered to a substitute."""

from collections.abc import Iterable

from msgspec import field

from tgmafia.engine import Seat
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import clashes
from tgmafia.hosting.outbox.items import OutboxItem, Rank
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.hosting.play import seats
from tgmafia.hosting.table import Attachment, Table
from tgmafia.hosting.tables.change import Change


class VacancyMessage(OutboxItem, frozen=True, tag="VacancyPost"):
    seat: Seat = field(name="seat")


class Vacancies(Attachment, tag="vacancies"):
    seats: tuple[Seat, ...] = field(name="seats", default=())


def on_offer(table: Table) -> tuple[Seat, ...]:
    return table.attachment(Vacancies).seats


def offer(change: Change, seat: Seat) -> None:
    """Ask the group for a substitute. The occupant plays on until one steps in."""
    seats.check_in_play(change, seat)
    if seat in on_offer(change.table):
        raise Denied("substitute-already-sought")
    change.table.attach(Vacancies(tuple(sorted({*on_offer(change.table), seat}))))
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
    seats.give_to_person(change, seat, user, name)


async def close_offers(change: Change) -> None:
    if change.before and (change.ended_game or change.vacated):
        for seat in on_offer(change.before):
            if change.ended_game or seat in change.vacated:
                _close(change, seat)


def _close(change: Change, seat: Seat) -> None:
    change.table.attach(Vacancies(tuple(other for other in on_offer(change.table) if other != seat)))
    change.post(GROUP, VacancyMessage(seat), f"vacancy:{seat}", rank=Rank.REFRESH)

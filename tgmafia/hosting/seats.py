"""Leaving a seat in mid-game, and stepping into one."""

from collections.abc import Iterable

from tgmafia.engine import RemoveSeat, Seat, ballot_orders
from tgmafia.hosting import lobby, schedule
from tgmafia.hosting.change import Change
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.posts import GROUP, NoticePost, Rank, VacancyPost, to_chat
from tgmafia.hosting.table import Occupant, Table


def remove(change: Change, seat: Seat, notice: str, by: str = "") -> None:
    """Take a seat out of the game, or its occupant out of the lobby. `notice` tells the group why."""
    table = change.table
    if not 1 <= seat <= len(table.occupants):
        raise Denied("denied-outdated")
    if table.in_lobby:
        change.announce("notice-removed-from-lobby", by=by, name=table.occupant(seat).name)
        table.occupants = table.occupants[: seat - 1] + table.occupants[seat:]
        change.show_lobby()
        return
    if change.game.player(seat).removed:
        raise Denied("denied-already-removed")
    votes = ballot_orders(change.pack, change.game)
    change.apply(RemoveSeat(seat))
    _vacate(change, seat)
    change.announce(notice, seat=seat, by=by)
    if votes != ballot_orders(change.pack, change.game):
        schedule.show_phase(change)
    schedule.consider_early_close(change)


def leave(change: Change, user: int) -> None:
    if change.table.in_lobby:
        lobby.leave(change, user)
    elif seat := change.table.seat_of(user):
        remove(change, seat, "notice-left")
    else:
        raise Denied("denied-not-seated")


def offer(change: Change, seat: Seat) -> None:
    """Ask the group for a substitute. The occupant plays on until one steps in."""
    _check_in_play(change, seat)
    if seat in change.table.vacancies:
        raise Denied("substitute-already-sought")
    change.table.vacancies = tuple(sorted({*change.table.vacancies, seat}))
    change.post(GROUP, VacancyPost(seat), f"vacancy:{seat}", fresh=True)


def withdraw_offer(change: Change, seat: Seat) -> None:
    table = change.table
    if seat not in table.vacancies:
        raise Denied("denied-seat-taken")
    table.vacancies = tuple(other for other in table.vacancies if other != seat)
    show_offer_closed(change, seat)


def show_offer_closed(change: Change, seat: Seat) -> None:
    change.post(GROUP, VacancyPost(seat), f"vacancy:{seat}", rank=Rank.DECORATION)


def step_in(change: Change, seat: Seat, user: int, name: str, elsewhere: Iterable[Table]) -> None:
    table = change.table
    if seat not in table.vacancies:
        raise Denied("denied-seat-taken")
    if user in table.insiders or user in table.witnesses:
        raise Denied("denied-insider")
    lobby.check_free(change, user, elsewhere)
    table.insiders += (user,)
    _hand_seat_to(change, seat, Occupant(user, name))
    table.computers_due.pop(seat, None)
    table.last_seen[seat] = table.last_activity = change.game.round
    change.show_card(seat)
    change.show_panel(seat, fresh=True)


def give_to_computer(change: Change, seat: Seat) -> None:
    _check_in_play(change, seat)
    if change.table.occupant(seat).user is None:
        raise Denied("denied-outdated")
    _hand_seat_to(change, seat, lobby.new_computer(change.table))
    schedule.schedule_computer(change, seat)


def _hand_seat_to(change: Change, seat: Seat, newcomer: Occupant) -> None:
    table, old = change.table, change.table.occupant(seat)
    _vacate(change, seat)
    table.occupants = (*table.occupants[: seat - 1], newcomer, *table.occupants[seat:])
    change.announce("notice-substitute", seat=seat, old=old.name)
    if old.user is not None:
        change.post(to_chat(old.user), NoticePost("substitute-relieved", names={"name": newcomer.name}))
    schedule.show_times(change)


def _vacate(change: Change, seat: Seat) -> None:
    table = change.table
    table.drafts = {user: draft for user, draft in table.drafts.items() if draft.seat != seat}
    table.hurried = tuple(other for other in table.hurried if other != seat)
    if seat in table.vacancies:
        withdraw_offer(change, seat)


def _check_in_play(change: Change, seat: Seat) -> None:
    if seat not in change.game.seats or change.game.player(seat).removed:
        raise Denied("denied-already-removed")

"""Taps on the group's message for a phase."""

from tgmafia.engine import Give, Order, Refusal, Seat, action_of, ballot_orders, form_for
from tgmafia.features.game import hurry
from tgmafia.features.game.buttons import BallotTap, HurryTap
from tgmafia.features.game.views import phase
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.play import orders
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import activity
from tgmafia.telegram.keyboards import unpack_value
from tgmafia.telegram.request import Request
from tgmafia.texts import Words


async def ballot_tap(_: object, request: Request, callback_data: BallotTap) -> None:
    tap = callback_data
    async with request.change(request.table(tap.game), turn=tap.turn) as change:
        seat = own_seat(change, request)
        if not any(action.id == tap.action for action in change.pack.ballot_actions):
            raise Denied("denied-expired")
        try:
            request.toast(_vote(change, seat, tap, request.words))
        except Refusal as refusal:
            # Whoever is secretly kept from voting must not be called idle for it.
            activity.note_activity(change, seat, in_the_open=True)
            request.refuse(refusal)


def _vote(change: Change, seat: Seat, tap: BallotTap, words: Words) -> str:
    form_for(change.pack, change.game, seat, tap.action)
    if tap.withdraws:
        orders.withdraw_vote(change, seat)
        return words.plain("toast-vote-withdrawn")
    args = (unpack_value(tap.value),) if tap.value else ()
    orders.give(change, Give(seat, tap.action, args))
    return vote_toast(change, Order(seat, tap.action, args), words)


def vote_toast(change: Change, vote: Order, words: Words) -> str:
    narrator, action = (
        change.table.narrator(change.pack, words.language),
        action_of(change.pack, change.game, vote),
    )
    voted = words.plain("toast-voted", choice=phase.ballot_label(narrator, action, vote.args))
    # The ballot's own tally lags by some seconds. An answer to a tap is free.
    alike = sum(
        (each.action, each.args) == (vote.action, vote.args) for each in ballot_orders(change.pack, change.game)
    )
    return f"{voted} · {words.plain('toast-votes-so-far', count=alike)}" if alike > 1 else voted


async def hurry_tap(_: object, request: Request, callback_data: HurryTap) -> None:
    async with request.change(request.table(callback_data.game), turn=callback_data.turn) as change:
        hurry.hurry(change, own_seat(change, request))
        if change.table.turn == callback_data.turn:
            count, needed = len(change.table.attachment(hurry.Hurried).seats), hurry.votes_to_hurry(change.table)
            request.toast(request.words.plain("toast-hurried", count=count, needed=needed))


def own_seat(change: Change, request: Request) -> Seat:
    seat = change.table.seat_of(request.user_id)
    if seat is None:
        raise Denied("denied-not-seated")
    return seat

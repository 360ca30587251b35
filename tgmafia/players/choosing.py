"""A seat's view in, its orders out."""

from tgmafia.engine import Give, Lot
from tgmafia.players.beliefs import beliefs_of
from tgmafia.players.chance import by_slot
from tgmafia.players.moves import Mover
from tgmafia.players.suggestions import take_suggestion
from tgmafia.players.view import SeatView
from tgmafia.players.voting import vote


def choose_orders(view: SeatView, lot: Lot) -> list[Give]:
    """At most one order for each slot. Asked again in the same phase, he gives only what he would change."""
    beliefs = beliefs_of(view)
    suggested = take_suggestion(view, beliefs, lot) if view.suggestions else None
    orders = [
        vote(view, beliefs, forms, lot) if forms[0].action.on_ballot else Mover(view, beliefs, lot).move(forms)
        for forms in by_slot(view.forms).values()
        if not suggested or all(form.action.id != suggested.action for form in forms)
    ]
    return [order for order in (*orders, suggested) if order]

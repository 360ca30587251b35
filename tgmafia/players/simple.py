"""Players who spare their allies, tend to go along with others, and otherwise pick at random."""

from collections.abc import Callable, Sequence

from tgmafia.engine import Args, Form, Give, Intent, Kind, Lot, Number, Value
from tgmafia.players.view import SeatView

# Without some herding, nearly every vote would be a tie.
_FOLLOW_THE_CROWD = 0.6


def choose_orders(view: SeatView, lot: Lot) -> list[Give]:
    """One order for each slot."""
    slots: dict[str, list[Form]] = {}
    for form in view.forms:
        action = form.action
        if action.slot is not None and not action.aside and all(param.kind is not Kind.TEXT for param in action.params):
            slots.setdefault(action.slot, []).append(form)
    return [_order(view, lot.pick(options), lot) for options in slots.values()]


def random_order(form: Form, lot: Lot, text: str = "…") -> Give:
    """Any legal way to fill in a form."""
    return _fill(form, lot, lambda _: True, text)


def _order(view: SeatView, form: Form, lot: Lot) -> Give:
    def is_sensible(value: Value) -> bool:
        if form.action.intent in (Intent.HARM, Intent.INVESTIGATE):
            return value != view.seat and value not in view.allies
        return True

    field = form.field()
    leads = [
        order
        for order in view.others_orders
        if order.action == form.action.id
        and len(order.args) == 1
        and field
        and field.allows(order.args[0])
        and is_sensible(order.args[0])
    ]
    if leads and (form.action.team or lot.chance(_FOLLOW_THE_CROWD)):
        return Give(view.seat, form.action.id, lot.pick(leads).args)
    return _fill(form, lot, is_sensible, "…")


def _fill(form: Form, lot: Lot, is_preferred: Callable[[Value], bool], text: str) -> Give:
    args: Args = ()
    while field := form.field(args):
        choices: Sequence[Value] = [value for value in field.choices if is_preferred(value)] or field.choices
        if field.param.kind is Kind.TEXT:
            choices = [field.read(text)]
        elif field.numbers:
            choices = [Number(lot.pick(field.numbers)), *choices]
        if field.param.optional and (not choices or lot.chance(0.5)):
            break
        args += (lot.pick(choices),)
    return Give(form.seat, form.action.id, args)

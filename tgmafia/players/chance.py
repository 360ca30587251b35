"""Picks that are left to chance, in whole or in part."""

from bisect import bisect
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate
from math import exp

from tgmafia.engine import Args, Form, Give, Kind, Lot, Number, Seat, Value


def lean_to_the_best(merits: Mapping[Seat, float], lot: Lot, whim: float) -> Seat:
    """Usually the best, but not so surely that a person could count on it: see `Skill.whim`."""
    best = max(merits.values())
    totals = list(accumulate([exp((merit - best) / whim) for merit in merits.values()]))
    return list(merits)[bisect(totals, lot.fraction() * totals[-1], hi=len(totals) - 1)]


def random_order(form: Form, lot: Lot, text: str = "…") -> Give:
    """Any legal way to fill in a form."""
    return fill(form, lot, lot.pick, text=text)


def random_orders(forms: Iterable[Form], lot: Lot) -> list[Give]:
    """A random order for each slot: the yardstick that computer players are measured against."""
    return [random_order(lot.pick(rivals), lot) for rivals in by_slot(forms).values()]


def by_slot(forms: Iterable[Form]) -> dict[str, list[Form]]:
    """The forms that a computer can fill in. Those of one slot rule each other out."""
    slots: dict[str, list[Form]] = {}
    for form in forms:
        action = form.action
        if Kind.TEXT not in [param.kind for param in action.params]:
            slots.setdefault(action.slot or action.id, []).append(form)
    return slots


def fill(form: Form, lot: Lot, pick: Callable[[Sequence[Value]], Value], args: Args = (), text: str = "…") -> Give:
    """Complete an order that begins with `args`."""
    while field := form.field(args):
        choices: Sequence[Value] = field.choices
        if field.param.kind is Kind.TEXT:
            choices = [field.read(text)]
        elif field.numbers:
            choices = [Number(lot.pick(field.numbers)), *choices]
        if field.param.optional and (not choices or lot.chance(0.5)):
            break
        args += (pick(choices),)
    return Give(form.seat, form.action.id, args)

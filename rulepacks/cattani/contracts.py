"""Hiring the hacker or the hitman. A contract holds its amount until it is paid or refunded."""

from collections import Counter
from collections.abc import Callable, Iterable

from rulepacks.cattani.terms import HACKER, HITMAN, TRADING_HOURS, Asking, Contract, Draft, Game
from tgmafia.engine import Action, Intent, Kind, Number, Order, Param, Seat, target


def bounties(game: Game, kind: str) -> dict[Seat, int]:
    """All that a contractor may see: the total on each target, in seat order."""
    return _totals((each.target, each.amount) for each in game.memory.contracts if each.kind == kind)


def stakes(game: Game, client: Seat, kind: str) -> dict[Seat, int]:
    """A client's own share of each bounty."""
    own = (each for each in game.memory.contracts if (each.client, each.kind) == (client, kind))
    return _totals((each.target, each.amount) for each in own)


def collect(draft: Draft, order: Order) -> None:
    """Pay the sender of an order that succeeded."""
    kind = draft.game.player(order.seat).role
    fulfilled = _close(draft, lambda each: (each.kind, each.target) == (kind, order.target))
    if fee := sum(each.amount for each in fulfilled):
        draft.pay(order.seat, fee, "fee")
        draft.tell(order.seat, "paid", target=order.target, amount=Number(fee))
        draft.explain("paid", player=order.seat, target=order.target, amount=Number(fee))


def refund(draft: Draft, is_due: Callable[[Contract], bool]) -> None:
    due = _close(draft, is_due)
    for contract in due:
        draft.pay(contract.client, contract.amount, f"refund#{contract.number}")
    for client, amount in _totals((each.client, each.amount) for each in due).items():
        draft.tell(client, "refunded", amount=Number(amount))
        draft.explain("refunded", player=client, amount=Number(amount))


def _close(draft: Draft, matches: Callable[[Contract], bool]) -> list[Contract]:
    contracts = draft.memory.contracts
    draft.remember(contracts=tuple(each for each in contracts if not matches(each)))
    return [each for each in contracts if matches(each)]


def _totals(amounts: Iterable[tuple[Seat, int]]) -> dict[Seat, int]:
    totals: Counter[Seat] = Counter()
    for seat, amount in sorted(amounts):
        totals[seat] += amount
    return totals


def _contractors(asking: Asking) -> list[str]:
    return [kind for kind in (HACKER, HITMAN) if kind != asking.me.role]


def _amounts(asking: Asking) -> range:
    return range(1, asking.me.wallet + 1)


def _place(draft: Draft, order: Order) -> None:
    kind, _, amount = order.args
    assert isinstance(kind, str)
    assert isinstance(amount, Number)
    contract = Contract(kind, order.seat, order.target, amount.value, draft.memory.contracts_placed + 1)
    draft.pay(order.seat, -contract.amount, f"contract#{contract.number}")
    draft.remember(contracts=(*draft.memory.contracts, contract), contracts_placed=contract.number)
    total = bounties(draft.game, kind)[order.target]
    draft.tell(draft.game.seats_of(role=kind), "bounty", target=order.target, total=Number(total))
    draft.explain("contract", player=order.seat, kind=kind, target=order.target, amount=amount)


CONTRACT = Action(
    "contract",
    TRADING_HOURS,
    (Param("kind", Kind.CHOICE, _contractors), target(), Param("amount", Kind.NUMBER, _amounts)),
    slot=None,
    final=True,
    at_once=_place,
    aside=True,
    intent=Intent.HARM,
)

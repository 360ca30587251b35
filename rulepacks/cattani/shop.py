"""The two items, each of which stops one contractor once."""

from rulepacks.cattani.terms import TRADING_HOURS, Asking, Draft
from tgmafia.engine import Action, Kind, Order, Param

FIREWALL, ANTIKILLER = "firewall", "antikiller"
PRICES = {FIREWALL: 50, ANTIKILLER: 100}


def ward_off(draft: Draft, order: Order, item: str) -> bool:
    """Use up the target's item against this order, if he holds one."""
    if item not in draft.game.player(order.target).items:
        return False
    draft.take_item(order.target, item, "use")
    draft.tell(order.target, "used", wording=item, item=item)
    draft.explain("warded_off", player=order.seat, target=order.target, item=item)
    return True


def _on_offer(asking: Asking) -> list[str]:
    return [item for item, price in PRICES.items() if price <= asking.me.wallet and item not in asking.me.items]


def _sell(draft: Draft, order: Order) -> None:
    item = str(order.args[0])
    draft.pay(order.seat, -PRICES[item], "purchase")
    draft.give_item(order.seat, item, "purchase")
    draft.explain("bought", player=order.seat, item=item)


BUY = Action(
    "buy", TRADING_HOURS, (Param("item", Kind.CHOICE, _on_offer),), slot=None, final=True, at_once=_sell, aside=True
)

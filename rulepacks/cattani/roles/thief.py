"""The thief takes half a wallet, and from the next night no check or hack can tell who its owner is."""

from rulepacks.cattani.night import Night, night_action
from tgmafia.engine import Intent, Number, Order

ROB = night_action("rob", Intent.HINDER)


def steal(night: Night) -> None:
    draft = night.draft
    for order in night.orders(ROB):
        loot = draft.game.player(order.target).wallet // 2
        draft.pay(order.target, -loot, "theft")
        draft.pay(order.seat, loot, "theft")
        draft.remember(robbed=tuple(sorted({*draft.memory.robbed, order.target})))
        draft.tell(order.target, "robbed", amount=Number(loot))
        draft.tell(order.seat, "loot", target=order.target, amount=Number(loot))
        draft.explain("robbed", player=order.seat, target=order.target, amount=Number(loot))


def baffle(night: Night, inquiry: Order) -> bool:
    """Answer a check or a hack with `unknown`, if its target was robbed before tonight."""
    draft = night.draft
    if inquiry.target not in draft.before.memory.robbed:
        return False
    # The value is not named `role`, which computer players would take for one.
    draft.tell(inquiry.seat, "role", wording="unknown", player=inquiry.target, answer="unknown")
    draft.explain("baffled", player=inquiry.seat, target=inquiry.target)
    return True

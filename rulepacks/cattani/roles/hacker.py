"""The hacker shows a role to everyone, with or without a contract."""

from rulepacks.cattani import contracts, shop
from rulepacks.cattani.night import Night, night_action
from rulepacks.cattani.roles import thief
from tgmafia.engine import Intent, remark

HACK = night_action("hack", Intent.INVESTIGATE)


def expose(night: Night) -> None:
    for order in night.orders(HACK):
        if thief.baffle(night, order) or shop.ward_off(night.draft, order, shop.FIREWALL):
            continue
        night.show_role(order)
        night.news[order.seat].append(remark("exposed", player=order.target, role=night.role_of(order.target)))
        night.vouched_for.add(order.target)
        contracts.collect(night.draft, order)

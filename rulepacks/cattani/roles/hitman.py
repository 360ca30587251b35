"""The hitman kills for money only."""

from rulepacks.cattani import contracts, shop
from rulepacks.cattani.night import Night, night_action
from rulepacks.cattani.roles import killers
from rulepacks.cattani.terms import HITMAN, Asking
from tgmafia.engine import Intent, Seat


def _marked(asking: Asking) -> list[Seat]:
    return [seat for seat in contracts.bounties(asking.game, HITMAN) if seat != asking.me.seat]


KILL = night_action("kill", Intent.HARM, _marked, wording="contract")


def shoot(night: Night) -> None:
    for order in night.orders(KILL, HITMAN):
        if not shop.ward_off(night.draft, order, shop.ANTIKILLER) and killers.fire(night, order):
            contracts.collect(night.draft, order)

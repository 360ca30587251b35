"""The inspector, the tramp and the journalist learn an exact role."""

from rulepacks.cattani.earnings import Merit, earn, is_enemy
from rulepacks.cattani.night import Night, night_action
from rulepacks.cattani.roles import thief
from rulepacks.cattani.terms import TOWN, TRAMP, Draft
from tgmafia.engine import Intent, Order, remark

CHECK = night_action("check", Intent.INVESTIGATE)


def investigate(night: Night) -> None:
    for order in night.orders(CHECK):
        checker = night.draft.game.player(order.seat)
        if checker.role == TRAMP:
            night.news[order.seat].append(remark("checked", player=order.target))
        if thief.baffle(night, order):
            continue
        night.show_role(order)
        _reward(night.draft, order)
        if checker.side == TOWN:
            night.vouched_for.add(order.target)


def _reward(draft: Draft, order: Order) -> None:
    find = (order.seat, order.target)
    if is_enemy(draft.game, *find) and find not in draft.memory.enemies_found:
        draft.remember(enemies_found=(*draft.memory.enemies_found, find))
        earn(draft, order.seat, Merit.DISCOVERY)

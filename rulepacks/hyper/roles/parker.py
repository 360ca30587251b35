"""Parker: he orders by day, and can switch off everybody's traits."""

from collections.abc import Iterator

from rulepacks.hyper import interference, orders
from rulepacks.hyper.characters import Character, Move, Trait, always
from rulepacks.hyper.memory import Asking, Draft, Game, at_the_table, seat_of
from rulepacks.hyper.terms import CULT, DAY, DAY0, MAFIA, MINUS, NIGHT, PARKER, PLUS, TOWN
from tgmafia.engine import Intent, Order, Player, Remark, Seat, remark, target

BY_DAY = Trait(PARKER, "by_day", unbannable=True)
CATCHES_UP = Trait(PARKER, "catches_up")
TAKES_TURNS = Trait(PARKER, "takes_turns")

DAYS = (DAY0, DAY)


def _in_turn(asking: Asking, action: str) -> list[Seat]:
    """T3."""
    game, parker = asking.game, asking.me
    replaced = orders.displaced(game, Order(parker.seat, action))
    staying = (order for order in orders.standing_actions(game, parker) if order not in replaced)
    named = {*game.memory.named_by_parker, *(seat for order in staying for seat in order.targets)}
    living = game.seats_of()
    if TAKES_TURNS.is_off(game) or named >= set(living) - {parker.seat}:
        return list(living)
    return [seat for seat in living if seat not in named]


def _blockable(asking: Asking) -> list[Seat]:
    return _in_turn(asking, BLOCK.id)


def _hastable(asking: Asking) -> list[Seat]:
    return [seat for seat in _in_turn(asking, HASTE.id) if seat != asking.me.seat]


BLOCK: Move = Move(
    interference.BLOCK, MINUS, 4, (target(_blockable),), phases=DAYS, replaces=always, intent=Intent.HINDER
)
HASTE: Move = Move("haste", PLUS, 2, (target(_hastable),), phases=DAYS, replaces=always, intent=Intent.HELP)
BAN = Move("ban", MINUS, 1, uses=1, phases=DAYS)


def _extra_room(game: Game) -> int:
    """T2."""
    return int(game.phase == DAY and seat_of(game, PARKER) in game.memory.idle and CATCHES_UP.holds(game))


def _has_room_for(game: Game, _: Move) -> bool:
    """T1. At night he can send only the mafia's kill, and only the ban leaves room for it."""
    return game.phase != NIGHT or all(order.action == BAN.id for order in game.memory.day_orders)


def _reminders(game: Game, _: Player) -> Iterator[Remark]:
    if game.phase != NIGHT:
        yield remark("for_tonight")
        return
    for order in game.memory.day_orders:
        yield remark("day_order", action=order.action, target=order.args)


ROLE = Character(
    PARKER,
    (TOWN, MAFIA, CULT),
    (BLOCK, HASTE, BAN),
    (BY_DAY, CATCHES_UP, TAKES_TURNS),
    status=MINUS,
    extra_room=_extra_room,
    has_room_for=_has_room_for,
    reminders=_reminders,
)


def hand_in_orders(draft: Draft) -> None:
    """T1. The day's orders lapse if he has left."""
    parker = at_the_table(draft.game, PARKER)
    given = tuple(orders.standing_actions(draft.before, draft.before.player(parker))) if parker else ()
    named = {*draft.memory.named_by_parker, *(seat for order in given for seat in order.targets)}
    draft.remember(day_orders=given, named_by_parker=tuple(sorted(named)))


def ban(draft: Draft) -> None:
    for order in draft.memory.day_orders:
        if order.action == BAN.id:
            draft.remember(banned=draft.game.seats_of())
            draft.spend(order.seat, BAN.id)
            draft.announce("ban")


def haste(draft: Draft) -> None:
    for order in draft.memory.day_orders:
        if order.action == HASTE.id and draft.game.player(order.target).alive:
            draft.remember(hasted=order.target)
            draft.tell(order.target, "hasted")

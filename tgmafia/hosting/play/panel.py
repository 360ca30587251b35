"""What a seat's panel holds, as plain data. The player, the game master and a room's board are all shown from it."""

from dataclasses import dataclass
from math import inf
from typing import Any, NamedTuple

from tgmafia.engine import (
    Action,
    Args,
    Asking,
    Field,
    Form,
    Game,
    Kind,
    Number,
    Order,
    Pack,
    Seat,
    Text,
    action_of,
    forms,
    rooms,
    rooms_of,
    team_orders,
)
from tgmafia.hosting.play.orders import Replaced
from tgmafia.hosting.table import Stage, Table, UnfinishedOrder
from tgmafia.hosting.timing.schedule import is_night

# More numbers than this do not fit on buttons, so they can be typed as well.
MAX_NUMBER_BUTTONS = 42


class Standing(NamedTuple):
    order: Order
    action: Action
    is_open: bool
    """It can be changed or removed."""


class Composing(NamedTuple):
    action: Action
    order: UnfinishedOrder
    field: Field | None
    """What is asked next. With none, it is the caption or the confirmation."""


@dataclass(frozen=True)
class Panel:
    seat: Seat
    standing: list[Standing]
    replaced: tuple[Order, ...]
    has_passed: bool
    team_picks: list[Order]
    composing: Composing | None
    moves: list[Action]
    """What he can begin: beside his standing orders or, if he `is_changing` one, in its place."""
    is_changing: bool
    has_moves: bool
    has_answered: bool
    asides: list[Action]
    may_skip: bool


class Board(NamedTuple):
    members: tuple[Seat, ...]
    moves: list[tuple[Action, Args]]
    """With the choices for the first argument, pooled over the room, so that they show no one member's limits."""
    picks: tuple[Order, ...]


def panel_of(table: Table, pack: Pack[Any], seat: Seat, viewer: int | None) -> Panel:
    game = table.state
    offered = {form.action.id: form for form in forms(pack, game, seat)}
    main = [form for form in offered.values() if not form.action.aside]
    standing = [
        Standing(order, action_of(pack, game, order), order.action in offered and not order.final)
        for order in game.orders_of(seat)
    ]
    unfinished = table.unfinished_order(viewer)
    unfinished = unfinished if unfinished and unfinished.seat == seat else None
    has_passed = seat in game.passed and all(each.action.aside for each in standing)
    has_answered = not unfinished and (has_passed or any(each.is_open and not each.action.aside for each in standing))
    if has_answered:
        moves = [] if has_passed else [form for form in main if _fits_beside_own_orders(pack, game, form)]
    else:
        moves = main
    composing = _composing(offered, unfinished) or (None if has_answered else _lone_move(main, unfinished))
    picks = (order for room in rooms_of(pack, game, seat) for order in team_orders(pack, game, room))
    # At night every living player has a button, so that pressing one betrays nothing.
    may_skip = (is_night(pack, game) and game.player(seat).alive) or any(not form.action.final for form in main)
    if table.is_solo:
        # He passes by moving on, so Skip is only for taking a move back.
        may_skip = any(each.is_open for each in standing)
    return Panel(
        seat=seat,
        standing=standing,
        replaced=table.attachment(Replaced).orders.get(seat, ()),
        has_passed=has_passed,
        team_picks=[order for order in picks if order.seat != seat],
        composing=composing,
        moves=[form.action for form in moves],
        is_changing=unfinished is not None,
        has_moves=bool(main),
        has_answered=has_answered,
        asides=[form.action for form in offered.values() if form.action.aside],
        may_skip=may_skip and not (has_passed and not unfinished),
    )


def board_of(pack: Pack[Any], game: Game[Any], room: str) -> Board:
    seats = rooms(pack, game).get(room, ())
    members = [game.player(seat) for seat in seats]
    actions = {
        action.id: action
        for member in members
        for action in pack.candidates(game, member)
        if action.team == room and game.phase in action.phases and action.when(Asking(game, member))
    }
    moves = []
    for action in actions.values():
        fields = (Form(game, member.seat, action).field() for member in members if member.alive)
        choices = dict.fromkeys(value for field in fields if field for value in field.choices)
        moves.append((action, tuple(sorted(choices, key=lambda value: value if isinstance(value, int) else inf))))
    return Board(seats, moves, team_orders(pack, game, room))


def takes_typing(field: Field) -> bool:
    return field.param.kind is Kind.TEXT or len(field.numbers) > MAX_NUMBER_BUTTONS


def _composing(offered: dict[str, Form], unfinished: UnfinishedOrder | None) -> Composing | None:
    if unfinished is None or unfinished.action not in offered:
        return None
    form = offered[unfinished.action]
    field = None if unfinished.stage is Stage.CONFIRMING else form.field(unfinished.args)
    wants_caption = field and unfinished.stage is Stage.WRITING and not takes_typing(field)
    return Composing(form.action, unfinished, None if wants_caption else field)


def _lone_move(main: list[Form], unfinished: UnfinishedOrder | None) -> Composing | None:
    """It goes straight to its choices, unless it is a secret one that cannot be taken back."""
    if len(main) != 1 or (main[0].action.final and not main[0].action.on_ballot):
        return None
    field = main[0].field()
    begun = unfinished or UnfinishedOrder(main[0].seat)
    return Composing(main[0].action, begun, field) if field and not takes_typing(field) else None


def _fits_beside_own_orders(pack: Pack[Any], game: Game[Any], form: Form) -> bool:
    """Only the pack knows what makes room for what, so it is asked about two orders that he could give."""
    samples = (Order(form.seat, form.action.id, _sample(form, end), slot=form.action.slot) for end in (0, -1))
    return any(all(old.seat != form.seat for old in pack.displaced(game, sample)) for sample in samples)


def _sample(form: Form, end: int) -> Args:
    args: Args = ()
    while (field := form.field(args)) and not field.param.optional:
        args += (field.choices[end] if field.choices else Number(field.numbers[end]) if field.numbers else Text("-"),)
    return args

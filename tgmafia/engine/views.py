"""Questions that can be put to a game without changing it."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from tgmafia.engine.actions import Action, Asking
from tgmafia.engine.forms import Form, Refusal
from tgmafia.engine.last_words import LAST_WORDS
from tgmafia.engine.pack import Pack
from tgmafia.engine.records import PlayedPhase
from tgmafia.engine.state import Game, M, Order
from tgmafia.engine.statements import Topic
from tgmafia.engine.values import Args, Number, Seat


def forms(pack: Pack[M], game: Game[M], seat: Seat, *, asides: bool = True) -> tuple[Form, ...]:
    """All that a seat may order now."""
    offered = []
    for action in _held(pack, game, seat):
        if (asides or not action.aside) and not _obstacle(game, seat, action):
            form = Form(game, seat, action)
            if form.can_be_completed():
                offered.append(form)
    return tuple(offered)


def form_for(pack: Pack[M], game: Game[M], seat: Seat, action_id: str) -> Form:
    """The form of one action, or a refusal that says why the seat cannot order it."""
    held = _held(pack, game, seat, action_id)
    if not held:
        player = game.player(seat)
        raise Refusal("not_now" if player.alive and not player.removed else "out")
    if reason := _obstacle(game, seat, held[0]):
        raise Refusal(reason)
    return Form(game, seat, held[0])


def action_of(pack: Pack[M], game: Game[M], order: Order) -> Action:
    """The action that a standing order was given for, even if its sender no longer has the move."""
    own = pack.candidates(game, game.player(order.seat))
    likeliest_first = chain(_held(pack, game, order.seat, order.action), own, pack.actions)
    return next(action for action in likeliest_first if action.id == order.action)


def played_phase(pack: Pack[M], before: Game[M], after: Game[M]) -> PlayedPhase:
    """What a close leaves for the record, but for its facts and its trace."""
    votes = tuple(order for order in before.orders if order.targets and action_of(pack, before, order).on_ballot)
    fallen = tuple(each.seat for each in before.living if not (each.removed or after.player(each.seat).alive))
    return PlayedPhase(before.turn, before.phase, before.round, before.players, before.orders, votes, fallen)


def rooms(pack: Pack[M], game: Game[M]) -> dict[str, tuple[Seat, ...]]:
    return {room: _present(game, members) for room, members in pack.rooms(game).items()}


def rooms_of(pack: Pack[M], game: Game[M], seat: Seat) -> dict[str, tuple[Seat, ...]]:
    own = {}
    for room, members in pack.rooms(game).items():
        if seat in (seats := tuple(members)) and not game.player(seat).removed:
            own[room] = _present(game, seats)
    return own


def team_orders(pack: Pack[M], game: Game[M], room: str) -> tuple[Order, ...]:
    """The standing picks for a room's shared move."""
    alike = game.orders_for(*[action.id for action in pack.actions if action.team == room])
    return tuple(order for order in alike if action_of(pack, game, order).team == room)


def has_ballot(pack: Pack[Any], phase: str) -> bool:
    return any(phase in action.phases for action in pack.ballot_actions)


def ballot_choices(pack: Pack[M], game: Game[M]) -> list[tuple[Action, Args]]:
    """Every order that anyone could give on the ballot, so that it is the same for all who look at it."""
    choices: list[tuple[Action, Args]] = []
    for action in pack.ballot_actions:
        if game.phase not in action.phases:
            continue
        found: dict[Args, None] = {}
        for player in game.living:
            field = Form(game, player.seat, action).field()
            values = (*map(Number, field.numbers), *field.choices) if field else ()
            found |= dict.fromkeys([(value,) for value in values] if field else [()])
        choices += [(action, args) for args in sorted(found, key=_seats_first)]
    return choices


def ballot_orders(pack: Pack[M], game: Game[M]) -> tuple[Order, ...]:
    """The votes that everyone can see now."""
    if pack.hides_votes(game):
        return ()
    return game.orders_for(*[action.id for action in pack.ballot_actions])


def topics(pack: Pack[M], game: Game[M], seat: Seat) -> tuple[Topic, ...]:
    """The statements that a seat may make now: none while it is to keep quiet, unless they are its last words."""
    if game.result or game.player(seat).removed:
        return ()
    speech = pack.speech(game)
    is_quiet = seat in speech.out or seat in speech.asleep or seat in speech.out_of_turn
    return () if is_quiet and not has_last_words(pack, game, seat) else tuple(pack.topics(game))


def has_last_words(pack: Pack[M], game: Game[M], seat: Seat) -> bool:
    return not game.player(seat).alive and bool(_held(pack, game, seat, LAST_WORDS))


def _present(game: Game[Any], seats: Iterable[Seat]) -> tuple[Seat, ...]:
    return tuple([seat for seat in sorted(seats) if not game.player(seat).removed])


def _seats_first(args: Args) -> tuple[int, int]:
    return (0, args[0]) if args and isinstance(args[0], int) else (1, 0)


def _held(pack: Pack[M], game: Game[M], seat: Seat, only: str | None = None) -> list[Action]:
    """The actions that a seat has now, or `only` those with this id."""
    player = game.player(seat)
    if game.result or player.removed:
        return []
    phase, asking = game.phase, Asking(game, player)
    return [
        action
        for action in pack.candidates(game, player)
        if phase in action.phases and only in (None, action.id) and action.when(asking)
    ]


def _obstacle(game: Game[Any], seat: Seat, action: Action) -> str | None:
    if action.closes_early and game.late:
        return "late"
    for order in game.orders:
        if order.final and order.seat == seat and action.slot is not None and order.slot == action.slot:
            return "final"
    return None

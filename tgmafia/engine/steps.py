"""Starting a game and moving it on: pure functions of state and input."""

from collections.abc import Mapping, Sequence
from typing import assert_never

from msgspec import Struct, field
from msgspec.structs import replace

from tgmafia.engine.draft import Draft, Step
from tgmafia.engine.forms import Refusal
from tgmafia.engine.lots import Lot
from tgmafia.engine.pack import Pack
from tgmafia.engine.setups import SetupPack
from tgmafia.engine.state import Game, M, Order, Player, Result, Setting
from tgmafia.engine.statements import Statement
from tgmafia.engine.values import Args, Seat
from tgmafia.engine.views import form_for, forms, topics

STOPPED = "stopped"
"""The outcome of a game that was broken off."""


class Give(Struct, frozen=True, tag="order", omit_defaults=True):
    seat: Seat = field(name="seat")
    action: str = field(name="action")
    args: Args = field(name="args", default=())
    text: str = field(name="text", default="")


class Withdraw(Struct, frozen=True, tag="withdraw", omit_defaults=True):
    """Take back a seat's orders that are not final: those for one action, or all."""

    seat: Seat = field(name="seat")
    action: str | None = field(name="action", default=None)


class TimeMark(Struct, frozen=True, tag="mark"):
    pass


class ClosePhase(Struct, frozen=True, tag="close"):
    pass


class RemoveSeat(Struct, frozen=True, tag="remove", omit_defaults=True):
    seat: Seat = field(name="seat")
    undo: bool = field(name="undo", default=False)
    """Take back a removal of this phase."""
    orders: tuple[Order, ...] = field(name="orders", default=())
    """With `undo`, the orders that the removal dropped. Without them, a final move could be made twice."""
    retires: bool = field(name="retires", default=False)
    """He is already out, and forfeits nothing by going."""


class StopGame(Struct, frozen=True, tag="stop"):
    pass


class SetWallet(Struct, frozen=True, tag="wallet"):
    """What a seat owns from now on, for a reason outside the rules: a substitute brings his own wallet."""

    seat: Seat = field(name="seat")
    points: int = field(name="wallet")
    items: tuple[str, ...] = field(name="items", default=())


Input = Give | Withdraw | TimeMark | ClosePhase | RemoveSeat | SetWallet | StopGame | Statement


class Seating(Struct, frozen=True):
    """One seat as the game begins."""

    name: str = field(name="name")
    role: str = field(name="role")
    wallet: int = field(name="wallet", default=0)
    items: tuple[str, ...] = field(name="items", default=())


def deal(pack: Pack[M], seed: str, size: int, options: Mapping[str, Setting], cast: Sequence[str] = ()) -> list[str]:
    """The roles that this seed deals, in seat order: the pack's own, or those of a house `cast`."""
    if not cast and isinstance(pack, SetupPack):
        cast = pack.draw(size, Lot(seed, "cast"))
    return Lot(seed, "deal").shuffled(cast or pack.cast(size, pack.default_options | dict(options)))


def start(pack: Pack[M], seed: str, seating: Sequence[Seating], options: Mapping[str, Setting]) -> Step[M]:
    players = tuple(
        Player(seat, place.name, place.role, pack.role(place.role).side, wallet=place.wallet, items=place.items)
        for seat, place in enumerate(seating, 1)
    )
    draft = Draft(Game(seed, pack.default_options | dict(options), players, pack.memory_type()))
    pack.start(draft)
    return draft.done()


def step(pack: Pack[M], game: Game[M], given: Input) -> Step[M]:
    """Apply one input, or raise `Refusal`. Either way `game` itself is left as it was."""
    if game.result:
        raise Refusal("over")
    draft = Draft(game)
    match given:
        case Give():
            _accept(pack, draft, given)
        case Withdraw():
            _withdraw(pack, draft, given)
        case TimeMark():
            draft.game = replace(game, late=True)
        case ClosePhase():
            _close(pack, draft)
        case RemoveSeat():
            _remove(pack, draft, given)
        case SetWallet():
            _set_wallet(draft, given)
        case StopGame():
            _end(pack, draft, Result(STOPPED, ()))
        case Statement():
            _check_statement(pack, game, given)
        case _:
            assert_never(given)
    return draft.done()


def _accept(pack: Pack[M], draft: Draft[M], given: Give) -> None:
    game = draft.game
    form = form_for(pack, game, given.seat, given.action)
    order = Order(given.seat, given.action, given.args, given.text.strip(), form.action.slot, form.action.final)
    form.check(order)
    if reason := pack.objection(game, order):
        raise Refusal(reason)
    displaced = tuple(pack.displaced(game, order))
    if displaced and any(old.final for old in displaced):
        raise Refusal("final")
    draft.place(order, instead_of=displaced)
    if order.seat in game.passed and not form.action.aside:
        draft.game = replace(draft.game, passed=tuple(seat for seat in game.passed if seat != order.seat))
    if form.action.at_once:
        form.action.at_once(draft, order)


def _withdraw(pack: Pack[M], draft: Draft[M], given: Withdraw) -> None:
    game, player = draft.game, draft.game.player(given.seat)
    orders = game.orders_of(player.seat)
    if player.removed or not (orders or pack.may_pass(game, player) or forms(pack, game, player.seat)):
        raise Refusal("out")
    draft.drop(order for order in orders if not order.final and given.action in (None, order.action))
    if given.action is None:
        draft.game = replace(draft.game, passed=tuple(sorted({*game.passed, player.seat})))


def _check_statement(pack: Pack[M], game: Game[M], said: Statement) -> None:
    if said.topic not in topics(pack, game, said.seat):
        raise Refusal("silent" if said.topic in pack.topics(game) else "unspeakable")
    others = [seat for seat in game.seats if seat != said.seat]
    if said.target not in (others if said.topic.has_target else [None]):
        raise Refusal("bad_target")
    identities = [*((role.id, None) for role in pack.roles), *((None, side) for side in pack.sides)]
    if (said.role, said.side) not in (identities if said.topic.has_identity else [(None, None)]):
        raise Refusal("bad_choice")


def _remove(pack: Pack[M], draft: Draft[M], given: RemoveSeat) -> None:
    if given.undo:
        _reinstate(pack, draft, given)
        return
    player = draft.game.player(given.seat)
    if player.removed:
        raise Refusal("out")
    if given.retires and player.alive:
        raise Refusal("not_now")
    draft.drop(draft.game.orders_of(player.seat))
    draft.mark_removed(player.seat, retired=given.retires)


def _reinstate(pack: Pack[M], draft: Draft[M], given: RemoveSeat) -> None:
    if not draft.game.player(given.seat).removed:
        raise Refusal("not_now")
    draft.mark_removed(given.seat, removed=False)
    # A teammate may have taken over a shared move meanwhile.
    for order in [order for order in given.orders if not any(pack.displaced(draft.game, order))]:
        draft.place(order)


def _set_wallet(draft: Draft[M], given: SetWallet) -> None:
    game = draft.game
    owner = replace(game.player(given.seat), wallet=given.points, items=given.items)
    draft.game = replace(game, players=tuple(owner if each.seat == given.seat else each for each in game.players))


def _close(pack: Pack[M], draft: Draft[M]) -> None:
    if resolve := pack.phase(draft.game.phase).resolve:
        resolve(draft)
    for player in draft.game.living:
        if player.removed:
            pack.dismiss(draft, player.seat)
    pack.settle(draft)
    if result := pack.result(draft):
        _end(pack, draft, result)
    else:
        pack.advance(draft)


def _end(pack: Pack[M], draft: Draft[M], result: Result) -> None:
    winners = tuple(seat for seat in sorted(set(result.winners)) if not draft.game.player(seat).forfeits)
    draft.game = replace(draft.game, result=Result(result.outcome, winners))
    pack.finish(draft)

"""How each phase's orders are carried out, and which phase comes next."""

from functools import partial

from rulepacks.open.deaths import die, followers
from rulepacks.open.interference import Resolver
from rulepacks.open.kit import ABILITIES, ASCETIC
from rulepacks.open.night import Move, Night
from rulepacks.open.orders import WEAK, limits_of
from rulepacks.open.parts import attacks, cleaning, gallows, slow_deaths, turning, voting
from rulepacks.open.terms import (
    DISCUSSION,
    NIGHT,
    NIGHTLESS,
    REVENGE,
    SECRET_VOTES,
    START,
    TRIAL,
    VOTE,
    WITH_TRIAL,
    Draft,
    Game,
    design_of,
    trait,
)
from tgmafia.engine import Order, count_votes, hold_trial


def _interfere(night: Night) -> None:
    ascetics = {seat for seat in night.game.seats_of() if trait(night.game, seat, ASCETIC)}
    Resolver(night.draft, night.moves, ascetics).resolve()


def _take_effect(night: Night) -> None:
    for move in night.moves:
        if move.works and move.ability.effect:
            move.ability.effect(night, move)
        elif move.ability.is_question:
            night.tell(move.seat, "no_result")


def _fell_the_weak(night: Night) -> None:
    game = night.game
    for move in night.working():
        if WEAK.id in design_of(game, move.seat).abilities.get(move.ability.id, ()):
            hosts = [seat for seat in move.visits if game.player(seat).side != game.player(move.seat).side]
            if hosts:
                night.kill(move.seat, "weak", by=hosts[0])


def _follow_the_dying(night: Night) -> None:
    night.dying.update(followers(night.draft, night.dying))


def _break_the_news(night: Night) -> None:
    """The dead leave in seat order and in the same words, so that nothing tells how they died."""
    for seat, kind, values in sorted(night.notices):
        night.draft.tell(seat, kind, wording="", **dict(values))
    for seat in sorted(night.dying):
        die(night.draft, seat, "killed")
    if not night.dying:
        night.draft.announce("quiet_night")


NIGHT_STEPS = (
    _interfere,
    _take_effect,
    attacks.land_attacks,
    slow_deaths.let_poison_work,
    _fell_the_weak,
    _follow_the_dying,
    cleaning.clean_up,
    _break_the_news,
    turning.turn_the_living,
)


def resolve_night(draft: Draft) -> None:
    orders = _count_uses(draft, by_day=False)
    *overruled, kill = draft.game.orders_for(attacks.KILL.id) or [None]
    for order in sorted(filter(None, overruled), key=lambda order: order.seat):
        draft.explain("overruled", player=order.seat, target=order.target)
    moves = [_move(draft.game, order) for order in (*orders, kill) if order]
    night = Night(draft, sorted(moves, key=lambda move: move.seat))
    for night_step in NIGHT_STEPS:
        night_step(night)


def _move(game: Game, order: Order) -> Move:
    ability = ABILITIES.get(order.action, attacks.KILL)
    return Move(order.seat, ability, order.targets, ability.is_attack and trait(game, order.seat, attacks.UNSTOPPABLE))


def _count_uses(draft: Draft, *, by_day: bool) -> list[Order]:
    """Hold the standing orders for abilities against their limits, and give them in seat order."""
    game = draft.game
    orders = {order.seat: order for order in game.orders if order.action in ABILITIES}
    for player in game.living:
        order = orders.get(player.seat)
        for name, limits in game.memory.roles[player.role].abilities.items():
            if limits and bool(ABILITIES[name].by_day) == by_day:
                limits_of(name, limits).record(draft, player.seat, order if order and order.action == name else None)
    return [orders[seat] for seat in sorted(orders)]


def resolve_discussion(draft: Draft) -> None:
    """Every order counts, even that of someone who has just been shot."""
    for order in _count_uses(draft, by_day=True):
        if carry_out := ABILITIES[order.action].by_day:
            carry_out(draft, order)


def resolve_vote(draft: Draft) -> None:
    game = draft.game
    has_trial, weight = WITH_TRIAL.of(game), partial(voting.weight, game)
    leader = count_votes(draft, secret=SECRET_VOTES.of(game), weight=weight, wording="" if has_trial else "condemned")
    if has_trial:
        draft.remember(accused=leader)
    elif leader:
        gallows.hang(draft, leader)


def resolve_trial(draft: Draft) -> None:
    accused = draft.memory.accused
    draft.remember(accused=None)
    if accused and hold_trial(draft, accused, weight=partial(voting.weight, draft.game)):
        gallows.hang(draft, accused)


def following(game: Game) -> tuple[str, bool]:
    """The next phase, and whether it begins a round. A round begins with the half that began the game."""
    starts_by_night = START.of(game) == NIGHT
    if game.phase == NIGHT:
        return DISCUSSION, not starts_by_night
    if game.phase == DISCUSSION:
        return VOTE, False
    if game.memory.accused or game.memory.avenger:
        return TRIAL if game.memory.accused else REVENGE, False
    return (DISCUSSION, True) if NIGHTLESS.of(game) else (NIGHT, starts_by_night)

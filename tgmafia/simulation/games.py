"""One game among computer players, with no clock and no chat."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec import Struct, field

from tgmafia.engine import ClosePhase, Game, Lot, Pack, Refusal, Seating, Setting, deal, start, step
from tgmafia.players import History, choose_orders, random_orders, view_of

UNFINISHED = "unfinished"
"""The outcome of a game that was given up after `MAX_TURNS` phases."""
MAX_TURNS = 500


class Plan(Struct, frozen=True):
    """What is played. A game depends on this and on its own number alone."""

    pack: str
    cast: tuple[str, ...]
    seed: str = "0"
    options: dict[str, Setting] = field(default_factory=dict)
    at_random: tuple[str, ...] = ()
    """Whoever is on one of these sides plays at random, as a yardstick."""


class Played(NamedTuple):
    outcome: str
    rounds: int


def play(pack: Pack[Any], plan: Plan, number: int) -> Played:
    *_, (game, _) = phases(pack, plan, number)
    return Played(game.result.outcome if game.result else UNFINISHED, game.round)


def phases(pack: Pack[Any], plan: Plan, number: int) -> Iterator[tuple[Game[Any], History]]:
    """The game as each phase opens, and as it ends."""
    seed = f"{plan.seed}/{number}"
    roles = deal(pack, seed, len(plan.cast), plan.options, plan.cast)
    seating = [Seating(str(seat), role, pack.starting_wallet or 0) for seat, role in enumerate(roles, 1)]
    history, lot = History(pack, plan.cast), Lot(seed, "players")
    done = start(pack, seed, seating, plan.options)
    while True:
        history.add(ClosePhase(), done.facts)
        yield done.game, history
        if done.game.result or done.game.turn > MAX_TURNS:
            return
        done = step(pack, _take_orders(pack, plan, done.game, history, lot), ClosePhase())


def _take_orders(pack: Pack[Any], plan: Plan, game: Game[Any], history: History, lot: Lot) -> Game[Any]:
    for seat in lot.shuffled(game.seats):
        view = view_of(pack, game, seat, history)
        if view is None:
            continue
        for order in random_orders(view.forms, lot) if view.side in plan.at_random else choose_orders(view, lot):
            # The rules may object to what a form allows.
            with suppress(Refusal):
                done = step(pack, game, order)
                game = done.game
                is_vote = any(form.action.on_ballot for form in view.forms if form.action.id == order.action)
                history.add(order, done.facts, in_the_open=is_vote and not pack.hides_votes(game))
    return game

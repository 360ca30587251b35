"""Seeded games of random legal moves."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from tgmafia.engine import (
    ClosePhase,
    Game,
    Give,
    Input,
    Lot,
    Pack,
    PlayedPhase,
    Refusal,
    RemoveSeat,
    Seating,
    Setting,
    Step,
    TimeMark,
    Withdraw,
    deal,
    forms,
    played_phase,
    start,
    step,
)
from tgmafia.players import random_order

MAX_TURNS = 1000


@dataclass(frozen=True)
class Moment:
    before: Game[Any]
    given: Input
    step: Step[Any]


def opening(pack: Pack[Any], seed: object, size: int, options: Mapping[str, Setting] | None = None) -> Step[Any]:
    """The deal that `random_game` begins with."""
    roles = deal(pack, str(seed), size, options or {})
    seating = [Seating(f"player{seat}", role, pack.starting_wallet or 0) for seat, role in enumerate(roles, 1)]
    return start(pack, str(seed), seating, options or {})


def random_game(
    pack: Pack[Any], seed: object, size: int, options: Mapping[str, Setting] | None = None, *, removals: float = 0.0
) -> Iterator[Moment]:
    """Every accepted input of one game, to its end. `removals` is the chance, in each phase, that a seat is removed."""
    game = opening(pack, seed, size, options).game
    lot = Lot("playout", seed)
    while not game.result:
        if (turn := game.turn) > MAX_TURNS:
            raise AssertionError(f"the game with seed {seed} and {size} players does not end")
        for seat in (*lot.shuffled([*game.seats] * 2), None):
            given = ClosePhase() if seat is None else _random_input(pack, game, seat, lot, removals / size / 2)
            if given is None:
                continue
            try:
                done = step(pack, game, given)
            except Refusal:
                # Only a rule that a form cannot show may refuse what the form allowed.
                if isinstance(given, Give) and not _has_objection(pack):
                    raise
                continue
            yield Moment(game, given, done)
            game = done.game
        if game.turn == turn and not game.result:
            raise AssertionError(f"`advance` begins no phase after {game.phase}")


def played_phases(pack: Pack[Any], moments: Iterable[Moment]) -> list[PlayedPhase]:
    """Of one game, whose last moment is a close."""
    phases = []
    for _, of_one_turn in groupby(moments, lambda moment: moment.before.turn):
        *_, close = whole = list(of_one_turn)
        facts = tuple(fact for moment in whole for fact in moment.step.facts)
        trace = tuple(line for moment in whole for line in moment.step.trace)
        phases.append(replace(played_phase(pack, close.before, close.step.game), facts=facts, trace=trace))
    return phases


def _has_objection(pack: Pack[Any]) -> bool:
    return type(pack).objection is not Pack.objection


def _random_input(pack: Pack[Any], game: Game[Any], seat: int, lot: Lot, removal: float) -> Input | None:
    if lot.chance(removal):
        return RemoveSeat(seat)
    if pack.phase(game.phase).mark and not game.late and lot.chance(0.02):
        return TimeMark()
    offered = forms(pack, game, seat)
    if not offered or lot.chance(0.3):
        return None
    if lot.chance(0.05):
        return Withdraw(seat)
    form = lot.pick(offered)
    order = random_order(form, lot)
    return Give(seat, order.action, order.args, "…" if form.action.caption and lot.chance(0.3) else "")

"""The resolver against a slow reading of the same rules, on random nights."""

from itertools import product
from random import Random

from rulepacks.open import PACK
from rulepacks.open.interference import Resolver
from rulepacks.open.kit import ABILITIES
from rulepacks.open.night import Move
from tgmafia.engine import Draft
from tgmafia.testing.playouts import opening

RANKS = ["commute", "swap", "block", "jail", "redirect", "shield"]


class SlowNight:
    """`settled` holds whom each settled move visits, or None if it failed."""

    def __init__(self, moves, ascetics):
        self.moves, self.ascetics, self.settled = moves, ascetics, {}

    def working(self, *kinds):
        return [move for move, visits in self.settled.items() if visits is not None and move.ability.id in kinds]

    def landing(self, move, movers):
        if len(move.named) != 1:
            return move.named[:1] if move.ability.id == "redirect" else move.named
        (seat,) = move.named
        for mover in movers:
            if mover.ability.id == "redirect" and mover.named[0] == move.seat:
                seat = mover.named[1]
        for mover in movers:
            if mover.ability.id == "swap" and seat in mover.named:
                seat = sum(mover.named) - seat
        return (seat,)

    def landings(self, move):
        open_movers = [each for each in self.unsettled() if each.ability.id in ("swap", "redirect")]
        guesses = product(*([[], [each]] for each in open_movers))
        return [self.landing(move, sum(guess, self.working("swap", "redirect"))) for guess in guesses]

    def may_land(self, move):
        return {seat for visits in self.landings(move) for seat in visits}

    def fails(self, move, visits):
        away = {each.seat for each in self.working("commute")}
        if not move.is_unstoppable:
            if any(self.settled[each] == (move.seat,) for each in self.working("block", "jail")):
                return True
            away |= {self.settled[each][0] for each in self.working("shield")}
            away |= set() if move.ability.is_attack else self.ascetics
        return any(seat in away and seat != move.seat for seat in visits)

    def could_change(self, one, other):
        kind, has_one_target = one.ability.id, len(other.named) == 1
        if kind in ("block", "jail"):
            return other.seat in self.may_land(one)
        if kind == "redirect":
            return has_one_target and one.named[0] == other.seat
        if kind == "swap":
            return has_one_target and bool(self.may_land(other) & set(one.named))
        closed = {one.seat} if kind == "commute" else self.may_land(one)
        return bool(closed & self.may_land(other) - {other.seat})

    def unsettled(self):
        return [move for move in self.moves if move.ability.id in RANKS and move not in self.settled]

    def settle(self, moves):
        landed = {move: self.landing(move, self.working("swap", "redirect")) for move in moves}
        self.settled |= {move: None if self.fails(move, visits) else visits for move, visits in landed.items()}

    def resolve(self):
        while left := self.unsettled():
            if doomed := [move for move in left if all(self.fails(move, each) for each in self.landings(move))]:
                self.settled |= dict.fromkeys(doomed)
                continue
            changes = {(a, b) for a in left for b in left if a is not b and self.could_change(a, b)}
            for between in left:
                changes |= {(a, b) for a in left for b in left if {(a, between), (between, b)} <= changes}
            on_top = [b for b in left if all((b, a) in changes for a in left if (a, b) in changes)]
            rank = min(RANKS.index(move.ability.id) for move in on_top)
            self.settle([move for move in on_top if move.ability.id == RANKS[rank]])
        self.settle([move for move in self.moves if move not in self.settled])
        return [self.settled[move] for move in self.moves]


def random_moves(random):
    seats = range(1, random.randint(4, 8))
    kinds = random.sample(["swap", "redirect", "commute", "check", "compare", *["block", "jail", "shield"] * 2], 7)
    moves = [
        Move(seat, ABILITIES[kind], tuple(random.sample(seats, ABILITIES[kind].targets)))
        for seat, kind in zip(seats, kinds, strict=False)
    ]
    attack = Move(random.choice(seats), ABILITIES["shoot"], (random.choice(seats),), random.random() < 0.5)
    return [*moves, attack], {seat for seat in seats if random.random() < 0.1}


def test_the_resolver_agrees_with_the_slow_reading():
    game = opening(PACK, 0, 7).game
    for seed in range(800):
        moves, ascetics = random_moves(Random(seed))
        expected = SlowNight(moves, ascetics).resolve()

        Resolver(Draft(game), moves, ascetics).resolve()

        assert [move.visits if move.works else None for move in moves] == expected, seed

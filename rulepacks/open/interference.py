"""Which moves work, and where they land: O7 to O11.

Six abilities change other moves, and each other. They are settled from the top down: first those that nothing can
change, then those that only these could change. Where some could all change each other, the lowest rank goes first.
A settled move never changes again, which is why the outcome does not depend on who sent what when.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import partial

from rulepacks.open.hints import KILLERS, Dawn, alibi
from rulepacks.open.night import Ability, Move
from rulepacks.open.terms import Draft
from tgmafia.engine import Clue, Intent, Seat


def _guess_of_the_blocked(seat: Seat, dawn: Dawn, *, certainty: float) -> Iterator[Clue]:
    """After a quiet night, he may well be the attacker."""
    if dawn.is_quiet:
        yield Clue(seat, KILLERS, certainty=certainty)
    elif dawn.victims:
        yield alibi(seat)


COMMUTE = Ability("commute", Intent.HELP, targets=0)
SWAP = Ability("swap", Intent.HINDER, targets=2)
BLOCK = Ability("block", Intent.HINDER, guess=partial(_guess_of_the_blocked, certainty=0.6))
JAIL = Ability("jail", Intent.HINDER, guess=partial(_guess_of_the_blocked, certainty=0.25))
REDIRECT = Ability("redirect", Intent.HINDER, targets=2)
SHIELD = Ability("shield", Intent.HELP)

BY_RANK = (COMMUTE, SWAP, BLOCK, JAIL, REDIRECT, SHIELD)
ONE_SEAT_ONLY = (SWAP, REDIRECT)
"""With two of either, nothing would say which comes first."""


class Resolver:
    def __init__(self, draft: Draft, moves: list[Move], ascetics: Collection[Seat]) -> None:
        self._draft, self._moves, self._ascetics = draft, moves, ascetics
        self._unsettled = [move for move in moves if move.ability in BY_RANK]
        self._movers = [move for ability in (REDIRECT, SWAP) for move in moves if move.ability is ability]
        """Less those that have failed, in the order in which a move passes them."""
        self._blocked: dict[Seat, Move] = {}
        self._closed: dict[Seat, Move] = {}

    def resolve(self) -> None:
        """Sets `works` and `visits` on every move, and explains each."""
        while self._unsettled:
            self._settle([move for move in self._unsettled if self._is_sure_to_fail(move)] or self._next_on_top())
        self._settle([move for move in self._moves if move.ability not in BY_RANK])

    def _settle(self, together: list[Move]) -> None:
        landings = [(move, self._try(move)) for move in together]
        self._unsettled = [move for move in self._unsettled if move not in together]
        for move, visits in landings:
            if visits is None:
                self._movers = [mover for mover in self._movers if mover is not move]
                continue
            move.works, move.visits = True, visits
            if move.ability in (BLOCK, JAIL):
                self._blocked.setdefault(move.target, move)
            elif move.ability is SHIELD:
                self._closed.setdefault(move.target, move)
            elif move.ability is COMMUTE:
                self._closed[move.seat] = move

    def _try(self, move: Move) -> tuple[Seat, ...] | None:
        """Whom it visits, by what is settled so far. None if it fails."""
        blocker = self._blocked.get(move.seat)
        if blocker and not move.is_unstoppable:
            self._explain(move, "blocked", blocker.ability.id, by=blocker.seat)
            return None
        visits = self._land(move)
        for seat in visits:
            if reason := self._turns_away(seat, move):
                self._explain(move, "turned_away", reason, target=seat)
                return None
        self._explain(move, "worked", "unstoppable" if blocker else "")
        return visits

    def _land(self, move: Move) -> tuple[Seat, ...]:
        if len(move.named) != 1:
            return _fixed_visits(move)
        (seat,) = move.named
        for mover in self._movers:
            if mover.works and (moved := _moved(mover, move, seat)) != seat:
                seat = moved
                self._explain(move, "moved", mover.ability.id, by=mover.seat, target=seat)
        return (seat,)

    def _may_land(self, move: Move) -> set[Seat]:
        if len(move.named) != 1:
            return set(_fixed_visits(move))
        seats = set(move.named)
        for mover in self._movers:
            moved = {_moved(mover, move, seat) for seat in seats}
            seats = moved if mover.works else seats | moved
        return seats

    def _turns_away(self, seat: Seat, move: Move) -> str | None:
        """What closes this player to this move, if anything does."""
        if seat == move.seat:
            return None
        closer = self._closed.get(seat)
        if closer and (closer.ability is COMMUTE or not move.is_unstoppable):
            return closer.ability.id
        return "ascetic" if seat in self._ascetics and not move.ability.is_attack else None

    def _is_sure_to_fail(self, move: Move) -> bool:
        is_turned_away = all if len(move.named) == 1 else any
        return move.seat in self._blocked or is_turned_away(self._turns_away(to, move) for to in self._may_land(move))

    def _next_on_top(self) -> list[Move]:
        changers = self._changers()
        above = {move: _reachable(move, changers) for move in self._unsettled}
        on_top = [move for move in self._unsettled if all(move in above[other] for other in above[move])]
        lowest = min((move.ability for move in on_top), key=BY_RANK.index)
        return [move for move in on_top if move.ability is lowest]

    def _changers(self) -> dict[Move, list[Move]]:
        """For each unsettled move, those that could change it directly."""
        landings = {move: self._may_land(move) for move in self._unsettled}
        blocking: dict[Seat, list[Move]] = defaultdict(list)
        closing: dict[Seat, list[Move]] = defaultdict(list)
        for move, seats in landings.items():
            if move.ability not in (SWAP, REDIRECT):
                for seat in seats or [move.seat]:
                    (blocking if move.ability in (BLOCK, JAIL) else closing)[seat].append(move)
        movers = [mover for mover in self._movers if not mover.works]
        return {
            move: [
                *blocking[move.seat],
                *(mover for mover in movers if _could_move(mover, move, seats)),
                *(closer for seat in seats - {move.seat} for closer in closing[seat]),
            ]
            for move, seats in landings.items()
        }

    def _explain(self, move: Move, kind: str, wording: str, **seats: Seat) -> None:
        self._draft.explain(kind, wording=wording, player=move.seat, action=move.ability.id, named=move.named, **seats)


def _fixed_visits(move: Move) -> tuple[Seat, ...]:
    return move.named[:1] if move.ability is REDIRECT else move.named


def _moved(mover: Move, move: Move, seat: Seat) -> Seat:
    """Where a one-target move that is aimed at `seat` goes, if this redirect or swap works."""
    first, second = mover.named
    if mover.ability is REDIRECT:
        return second if move.seat == first else seat
    return {first: second, second: first}.get(seat, seat)


def _could_move(mover: Move, move: Move, landings: set[Seat]) -> bool:
    if len(move.named) != 1:
        return False
    return mover.named[0] == move.seat if mover.ability is REDIRECT else not landings.isdisjoint(mover.named)


def _reachable(start: Move, changers: dict[Move, list[Move]]) -> set[Move]:
    """All that could change this move, directly or through others."""
    found: set[Move] = set()
    waiting = [start]
    while waiting:
        for move in changers[waiting.pop()]:
            if move not in found:
                found.add(move)
                waiting.append(move)
    return found

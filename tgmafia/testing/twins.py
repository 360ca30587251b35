"""Copies of a game that differ from it in one secret, and are otherwise given the same inputs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from tgmafia.engine import Game, Give, Input, Lot, Pack, Refusal, Seat, Seating, Step, form_for, rooms, start, step
from tgmafia.players import random_order
from tgmafia.testing.playouts import Moment


@dataclass(frozen=True)
class Beat:
    given: Input | None
    """None for the deal, and for an input that a twin refused or left out."""
    step: Step[Any]


@dataclass(frozen=True)
class Twin:
    difference: str
    insiders: tuple[Seat, ...]
    """Those who know the difference from the start."""
    first: int
    """The place in the original of the first beat that differs."""
    beats: Iterator[Beat]
    """From `first` on, one for each of the original's. They are played as they are read."""


def beats_of(dealt: Step[Any], moments: Iterable[Moment]) -> list[Beat]:
    return [Beat(None, dealt), *(Beat(moment.given, moment.step) for moment in moments)]


def with_swapped_roles(pack: Pack[Any], original: Sequence[Beat], one: Seat, other: Seat) -> Twin:
    """A role's orders go with the role. Votes and other common moves stay with the seat."""
    game, partners = original[0].step.game, {one: other, other: one}
    roles = [game.player(partners.get(seat, seat)).role for seat in game.seats]
    dealt = _dealt_again(pack, game, roles)
    difference = f"seats {one} ({roles[other - 1]}) and {other} ({roles[one - 1]}) swap roles"
    # Members of a room know each other, which may include who leads it.
    shared = (members for members in rooms(pack, game).values() if one in members and other in members)
    return Twin(difference, tuple({one, other}.union(*shared)), 0, _replayed(pack, dealt, original[1:], partners))


def with_other_roles(pack: Pack[Any], original: Sequence[Beat], roles: Sequence[str]) -> Twin:
    """Another cast, in seat order. Every order stays with its seat."""
    dealt = _dealt_again(pack, original[0].step.game, roles)
    return Twin(f"the seats are {', '.join(roles)}", (), 0, _replayed(pack, dealt, original[1:], {}))


def with_changed_order(pack: Pack[Any], original: Sequence[Beat], place: int, lot: Lot) -> Twin | None:
    """The order at `place` has other arguments, or is never sent. None unless it is a secret order."""
    before, given = original[place - 1].step.game, original[place].given
    if not isinstance(given, Give):
        return None
    form, phase = form_for(pack, before, given.seat, given.action), pack.phase(before.phase)
    # Everyone sees an open vote, a roll call end, and the move that an open phase was waiting for.
    is_awaited = phase.roll_call or (not phase.secret and pack.is_settled(original[place].step.game))
    if is_awaited or (form.action.on_ballot and not pack.hides_votes(before)):
        return None
    other = replace(random_order(form, lot), text=given.text)
    changed = _first_accepted(pack, before, [] if other == given or lot.chance(0.3) else [other])
    verb = "changes" if changed.given else "never sends"
    difference = f"seat {given.seat} {verb} his {given.action} in {before.phase} {before.round}"
    return Twin(difference, (given.seat,), place, _replayed(pack, changed, original[place + 1 :], {}))


def some_twins(pack: Pack[Any], original: Sequence[Beat], count: int, lot: Lot) -> tuple[list[Twin], list[Twin]]:
    """Up to `count` with swapped roles, and as many with a changed order."""
    players = original[0].step.game.players
    pairs = [(a.seat, b.seat) for a in players for b in players[a.seat :] if a.role != b.role]
    swapped = [with_swapped_roles(pack, original, *pair) for pair in lot.shuffled(pairs)[:count]]
    changed: list[Twin] = []
    for place in lot.shuffled(range(1, len(original))):
        if len(changed) < count and (twin := with_changed_order(pack, original, place, lot)):
            changed.append(twin)
    return swapped, changed


def _dealt_again(pack: Pack[Any], game: Game[Any], roles: Sequence[str]) -> Beat:
    places = zip(game.players, roles, strict=True)
    seating = [Seating(each.name, role, each.wallet, each.items) for each, role in places]
    return Beat(None, start(pack, game.seed, seating, game.options))


def _replayed(pack: Pack[Any], beat: Beat, rest: Iterable[Beat], partners: Mapping[Seat, Seat]) -> Iterator[Beat]:
    yield beat
    common = {action.id for action in pack.common_actions}
    for given in filter(None, (each.given for each in rest)):
        tries = [given]
        if isinstance(given, Give) and given.seat in partners:
            tries.insert(given.action in common, replace(given, seat=partners[given.seat]))
        beat = _first_accepted(pack, beat.step.game, tries)
        yield beat


def _first_accepted(pack: Pack[Any], game: Game[Any], tries: Iterable[Input]) -> Beat:
    for given in tries:
        try:
            return Beat(given, step(pack, game, given))
        except Refusal:
            continue
    return Beat(None, Step(game))

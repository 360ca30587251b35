"""Compares a game with its twins, as each observer sees them.

An observer must be shown the same in both until the rules tell him something different: a fact of another kind or with
other values, or something in `known`. The same facts in another wording are a leak, and so are the same facts in
another order, unless a lot shuffles them.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from msgspec.structs import replace

from tgmafia.engine import ClosePhase, Fact, Game, Give, Lot, Pack, Setting, Step, step
from tgmafia.testing.observers import GROUP, Observer, facts_for, known, shown
from tgmafia.testing.playouts import opening, random_game
from tgmafia.testing.twins import Beat, Twin, beats_of, some_twins

_OTHER_SEEDS = 16

Rulebook = Callable[[Game[Any], Observer, Fact], bool]
"""Whether the rules let this observer learn something from this fact, in the game as the fact leaves it."""


def any_fact(game: Game[Any], observer: Observer, fact: Fact) -> bool:
    """With no rulebook at hand, whatever a pack tells is taken to be its rule."""
    return True


@dataclass
class Comparison:
    beats: list[Beat]
    """The twin's, from the deal until every observer can tell it from the original."""
    blind_until: dict[Observer, int] = field(default_factory=dict)
    """For each observer, the place of the first beat that may look different to him."""
    leaks: dict[Observer, str] = field(default_factory=dict)
    """The first for each observer."""


class Examiner:
    def __init__(self, pack: Pack[Any], original: Sequence[Beat], rulebook: Rulebook = any_fact) -> None:
        self._pack, self._original, self._rulebook = pack, original, rulebook
        self._known = cache(lambda place, observer: known(pack, original[place].step.game, observer))
        self._shown = cache(lambda place, observer: shown(pack, original[place].step.game, observer))

    def compare(self, twin: Twin) -> Comparison:
        found = Comparison(list(self._original[: twin.first]), dict.fromkeys(twin.insiders, twin.first))
        blind = [each for each in (GROUP, *self._original[0].step.game.seats) if each not in twin.insiders]
        for place, beat in enumerate(twin.beats, twin.first):
            found.beats.append(beat)
            if beat == self._original[place]:
                continue
            for observer in tuple(blind):
                # What the group learns, every player learns.
                is_told = GROUP in found.blind_until or self._is_told(place, beat, observer)
                if observer not in found.leaks and (leak := next(self._leaks(place, beat, observer, is_told), None)):
                    found.leaks[observer] = f"{self._describe(place, observer)} {leak} when {twin.difference}"
                if is_told:
                    blind.remove(observer)
                    found.blind_until[observer] = place
            if not blind:
                break
        found.blind_until |= dict.fromkeys(blind, len(self._original))
        return found

    def _is_told(self, place: int, beat: Beat, observer: Observer) -> bool:
        mine, his = _meanings(observer, self._original[place].step), _meanings(observer, beat.step)
        if mine != his and (Counter(mine) != Counter(his) or self._is_shuffled(place, observer)):
            return True
        return self._known(place, observer) != known(self._pack, beat.step.game, observer)

    def _is_shuffled(self, place: int, observer: Observer) -> bool:
        """Whether other seeds put this beat's facts in another order. Nobody knows the seed before the end."""
        beat = self._original[place]
        if beat.given is None:
            return False
        before, told = self._original[place - 1].step.game, _meanings(observer, beat.step)
        replays = (step(self._pack, replace(before, seed=str(seed)), beat.given) for seed in range(_OTHER_SEEDS))
        retold = (_meanings(observer, done) for done in replays)
        return any(other != told and Counter(other) == Counter(told) for other in retold)

    def _leaks(self, place: int, beat: Beat, observer: Observer, is_told: bool) -> Iterator[str]:
        given = self._original[place].given
        # Even where the ballot then differs for all to see, the refusal came first.
        if isinstance(given, Give) and given.seat == observer and beat.given is None:
            yield f"has his {given.action} refused"
        yield from (self._forbidden_facts if is_told else self._differences)(place, beat, observer)

    def _forbidden_facts(self, place: int, beat: Beat, observer: Observer) -> Iterator[str]:
        steps = (self._original[place].step, beat.step)
        for done, other in (steps, steps[::-1]):
            shared = set(_meanings(observer, other))
            for fact in facts_for(observer, done):
                is_own = fact.is_public == (observer == GROUP)
                if is_own and _meaning(fact) not in shared and not self._rulebook(done.game, observer, fact):
                    yield f"is told `{' '.join((fact.kind, *fact.values, *fact.details))}` against the rules"

    def _differences(self, place: int, beat: Beat, observer: Observer) -> Iterator[str]:
        mine, his = facts_for(observer, self._original[place].step), facts_for(observer, beat.step)
        if [(_meaning(fact), fact.wording) for fact in mine] != [(_meaning(fact), fact.wording) for fact in his]:
            yield f"hears the same facts ({', '.join(fact.kind for fact in mine)}) in another order or wording"
        if observer == GROUP and self._is_settled(self._original[place]) != self._is_settled(beat):
            yield "sees the phase close at another time"
        if self._is_worth_a_look(place, beat):
            seen, seen_in_twin = self._shown(place, observer), shown(self._pack, beat.step.game, observer)
            yield from (f"sees another {name}" for name in seen if seen[name] != seen_in_twin[name])

    def _is_settled(self, beat: Beat) -> bool:
        return self._pack.is_settled(beat.step.game)

    def _is_worth_a_look(self, place: int, beat: Beat) -> bool:
        """As a phase opens, when all its orders are in, and whenever there is news. The rest would only cost time."""
        around = (each.given for each in self._original[place : place + 2])
        return not place or bool(beat.step.facts) or any(isinstance(given, ClosePhase) for given in around)

    def _describe(self, place: int, observer: Observer) -> str:
        game = self._original[place].step.game
        who = "the group" if observer == GROUP else f"seat {observer} ({game.player(observer).role})"
        return f"in {game.phase} {game.round}, {who}"


def leak_faults(
    pack: Pack[Any],
    sizes: Iterable[int],
    options: Mapping[str, Setting] | None = None,
    *,
    twins: int = 4,
    rulebook: Rulebook = any_fact,
) -> Iterator[str]:
    """Plays a random game of each size against `twins` twins of each kind."""
    for seed, size in enumerate(sizes):
        original = beats_of(opening(pack, seed, size, options), random_game(pack, seed, size, options, removals=0.02))
        examiner = Examiner(pack, original, rulebook)
        swapped, changed = some_twins(pack, original, twins, Lot("twins", seed))
        for twin in (*swapped, *changed):
            yield from (f"{leak} ({size} players, seed {seed})" for leak in examiner.compare(twin).leaks.values())


def _meanings(observer: Observer, done: Step[Any]) -> list[object]:
    return [_meaning(fact) for fact in facts_for(observer, done)]


def _meaning(fact: Fact) -> object:
    return fact.is_public, fact.kind, (*fact.values.items(), *fact.details.items())

"""The checks that every pack must pass. Each yields what is wrong, a line for each fault."""

import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice
from typing import Any

from tgmafia.engine import ClosePhase, Give, Kind, OneOf, Pack, Record, deal, dump_game, load_game, step
from tgmafia.packs import ID, ID_RULE
from tgmafia.testing.leaks import leak_faults
from tgmafia.testing.playouts import Moment, opening, played_phases, random_game
from tgmafia.testing.wording import text_faults

Check = Callable[[Pack[Any]], Iterable[str]]

MOST_FAULTS = 10


def texts_are_complete(pack: Pack[Any]) -> Iterable[str]:
    return text_faults(pack, _some_games(pack))


def ids_fit_in_buttons(pack: Pack[Any]) -> Iterator[str]:
    """Telegram gives a button 64 bytes, in which the game, the seat, the action and a choice must all fit."""
    unique: dict[str, Sequence[Any]] = {"role": pack.roles, "phase": pack.phases, "option": pack.options}
    for family, declared in unique.items():
        yield from _declared_twice(family, declared)
    orders = (moment.given for moment in _some_games(pack) if isinstance(moment.given, Give))
    words = {
        pack.id,
        *(each.id for declared in (pack.actions, *unique.values()) for each in declared),
        *(choice for option in pack.options if isinstance(option, OneOf) for choice in option.choices),
        *(keyword for action in pack.actions for param in action.params for keyword in param.keywords),
        *(arg for order in orders for arg in order.args if isinstance(arg, str)),
        *pack.faces,
        *pack.shop,
        *pack.digests,
    }
    yield from (f"{word!r} does not fit: an id is {ID_RULE}" for word in sorted(words) if not ID.fullmatch(word))


def ballots_take_one_tap(pack: Pack[Any]) -> Iterator[str]:
    for action in pack.actions:
        is_more = len(action.params) > 1 or any(param.then or param.kind is Kind.TEXT for param in action.params)
        if action.on_ballot and is_more:
            yield f"{action.id} is on the ballot, so it may take one argument at most, and no text"


def deals_are_valid(pack: Pack[Any]) -> Iterator[str]:
    for size in pack.table_sizes:
        roles = deal(pack, "0", size, {})
        if len(roles) != size:
            yield f"{size} players are dealt {len(roles)} roles"
        elif unknown := set(roles).difference(role.id for role in pack.roles):
            yield f"{size} players are dealt {', '.join(sorted(unknown))}, which is not in `roles`"
        elif reason := pack.unplayable(roles):
            yield f"the deal for {size} players is unplayable: {reason}"
        elif result := step(pack, opening(pack, 0, size).game, ClosePhase()).game.result:
            yield f"with {size} players the outcome is {result.outcome} before anyone has moved"


def random_games_end(pack: Pack[Any]) -> Iterable[str]:
    """A game that does not end raises, as does a rule that breaks."""
    _some_games(pack)
    return ()


def state_survives_saving(pack: Pack[Any]) -> Iterator[str]:
    for moment in _some_games(pack):
        reloaded = load_game(pack, dump_game(moment.before))
        if reloaded != moment.before:
            yield f"{moment.before.memory} is loaded as {reloaded.memory}"
            return
        if step(pack, reloaded, moment.given) != moment.step:
            yield f"{moment.given} in {reloaded.phase} turns out otherwise when it is played again"
            return


def achievements_can_be_judged(pack: Pack[Any]) -> Iterator[str]:
    """A function that breaks raises."""
    yield from _declared_twice("achievement", pack.achievements)
    for _, of_one_game in groupby(_some_games(pack), lambda moment: moment.before.seed):
        moments = list(of_one_game)
        end, phases = moments[-1].step.game, played_phases(pack, moments)
        for achievement in pack.achievements:
            for seat in end.seats:
                achievement.is_met(Record(seat, end, phases))


def twins_show_no_leak(pack: Pack[Any]) -> Iterable[str]:
    return leak_faults(pack, _sizes(pack.table_sizes[:8], 3))


CHECKS: dict[str, Check] = {
    "deals are valid": deals_are_valid,
    "random games end": random_games_end,
    "ids fit in buttons": ids_fit_in_buttons,
    "ballots take one tap": ballots_take_one_tap,
    "texts are complete": texts_are_complete,
    "state survives saving": state_survives_saving,
    "achievements can be judged": achievements_can_be_judged,
    "twins show no leak": twins_show_no_leak,
}


def faults_of(pack: Pack[Any], check: Check) -> list[str]:
    """The first few. An exception is one of them, with the line that raised it."""
    faults: list[str] = []
    try:
        faults += islice(check(pack), MOST_FAULTS)
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        faults.append(f"{type(error).__name__}: {error} ({frame.filename}, line {frame.lineno})")
    return faults


def pack_faults(pack: Pack[Any]) -> list[str]:
    """All that `tgmafia packs check` would complain of."""
    return [fault for check in CHECKS.values() for fault in faults_of(pack, check)]


def _declared_twice(family: str, declared: Iterable[Any]) -> list[str]:
    counts = Counter(each.id for each in declared)
    return [f"the {family} {name!r} is declared twice" for name, count in counts.items() if count > 1]


@lru_cache(maxsize=1)
def _some_games(pack: Pack[Any]) -> list[Moment]:
    """Small tables are quick to play, but only the largest has every role."""
    sizes = (*_sizes(pack.table_sizes[:6], 3), pack.table_sizes[-1])
    return [moment for seed, size in enumerate(sizes) for moment in random_game(pack, seed, size, removals=0.05)]


def _sizes(sizes: range, count: int) -> list[int]:
    """Evenly spread, from the smallest table to the largest."""
    return [sizes[place * (len(sizes) - 1) // (count - 1)] for place in range(count)]

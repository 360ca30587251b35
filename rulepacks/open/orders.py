"""The forms of the abilities, and their limits: O4 to O6."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from rulepacks.open.identity import family
from rulepacks.open.night import Ability
from rulepacks.open.parts.attacks import KILL
from rulepacks.open.terms import DISCUSSION, FIRST_KILL, MAFIA, MOST, NIGHT, Asking
from tgmafia.engine import Action, Flag, Limits, OneOf, Option, Seat, Setting, Whole, target

USES = Whole("uses", 0, 1, MOST)
NIGHTS = OneOf("nights", "", ("odd", "even"))
FROM = Whole("from", 1, 1, MOST)
UNTIL = Whole("until", 0, 1, MOST)
REST = Flag("rest", default=False)
VARY = Flag("vary", default=False)
SELF = Flag("self", default=False)
WEAK = Flag("weak", default=False)
LIMITS = (USES, NIGHTS, FROM, UNTIL, REST, VARY, SELF, WEAK)


def limits_that_matter(ability: Ability) -> list[Option[Any]]:
    """A move with no target names nobody, and one by day visits nobody."""
    moot = (VARY, SELF, WEAK) if not ability.targets else (WEAK,) if ability.by_day else ()
    return [limit for limit in LIMITS if limit not in moot]


def limits_of(ability: str, written: Mapping[str, Setting]) -> Limits:
    return Limits(
        ability,
        uses=int(written.get(USES.id, 0)) or None,
        uses_on_self=None if SELF.id in written else 0,
        first=int(written.get(FROM.id, FROM.default)),
        last=int(written.get(UNTIL.id, 0)) or None,
        parity={"odd": 1, "even": 0}.get(str(written.get(NIGHTS.id))),
        rest=REST.id in written,
        vary=VARY.id in written,
    )


@lru_cache(maxsize=1024)
def action_for(ability: Ability, written: tuple[tuple[str, Setting], ...]) -> Action:
    limits = limits_of(ability.id, dict(written))
    names = (("target",), ("first", "second"))[ability.targets - 1] if ability.targets else ()
    return Action(
        ability.id,
        (DISCUSSION if ability.by_day else NIGHT,),
        tuple(target(limits.targets, name) for name in names),
        when=limits.allow,
        intent=ability.intent,
        scarce=limits.uses is not None and limits.last is None,
    )


def _may_kill(asking: Asking) -> bool:
    return asking.game.round >= FIRST_KILL.of(asking.game) and asking.me.seat in family(asking.game)


def _outsiders(asking: Asking) -> Iterator[Seat]:
    """Strangers are among them: a missing button would give them away."""
    known = family(asking.game)
    return (seat for seat in asking.game.seats_of() if seat not in known)


MAFIAS_KILL = Action(
    KILL.id, (NIGHT,), (target(_outsiders),), when=_may_kill, slot=KILL.id, team=MAFIA, intent=KILL.intent
)

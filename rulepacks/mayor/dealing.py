"""Which roles sit at a table of each size."""

from collections import Counter
from collections.abc import Sequence

from rulepacks.mayor.shifts import SHIFTS, TEAMS, Step
from rulepacks.mayor.terms import JOKER, WEREWOLF

# After the leaders, every two seats add the next of these to both shifts. The assassin comes after the bouncer,
# without whom he cannot harm the enemy team.
PAIRS = (
    Step.TEAM,
    Step.MADMAN,
    Step.DOCTOR,
    Step.PROSECUTOR,
    Step.TEAM,
    Step.BOUNCER,
    Step.ASSASSIN,
    Step.TEAM,
    Step.MAGE,
    Step.TEAM,
    Step.TEAM,
    Step.TEAM,
)
# He shoots twice in a round, which a team of two would hardly survive.
LEAST_TABLE_FOR_JOKER = 15


def cast(size: int) -> list[str]:
    roles = [team.leader for team in TEAMS]
    for step in PAIRS[: size // 2 - 1]:
        roles += (shift.team.member if step is Step.TEAM else shift.movers[step] for shift in SHIFTS.values())
    if size % 2:
        roles.append(JOKER if size >= LEAST_TABLE_FOR_JOKER else WEREWOLF)
    return roles


def unplayable(roles: Sequence[str]) -> str | None:
    counts = Counter(roles)
    if any(counts[team.leader] != 1 for team in TEAMS):
        return "leaders"
    members = [team.member for team in TEAMS]
    return "twins" if any(count > 1 and role not in members for role, count in counts.items()) else None

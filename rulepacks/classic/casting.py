"""Which roles a table gets."""

from collections.abc import Mapping

from rulepacks.classic.roles.citizen import CITIZEN
from rulepacks.classic.roles.detective import DETECTIVE
from rulepacks.classic.roles.doctor import DOCTOR
from rulepacks.classic.roles.jester import JESTER
from rulepacks.classic.roles.kamikaze import KAMIKAZE
from rulepacks.classic.roles.lawyer import LAWYER
from rulepacks.classic.roles.lucky import LUCKY
from rulepacks.classic.roles.mafia import DON, MAFIOSO
from rulepacks.classic.roles.maniac import MANIAC
from rulepacks.classic.roles.mistress import MISTRESS
from rulepacks.classic.roles.sergeant import SERGEANT
from rulepacks.classic.roles.vagabond import VAGABOND
from rulepacks.classic.terms import MAFIA
from tgmafia.engine import Flag, Role, Setting

SMALLEST_TABLE = {
    DOCTOR: 4,
    DETECTIVE: 4,
    SERGEANT: 10,
    MISTRESS: 9,
    MANIAC: 11,
    LUCKY: 12,
    LAWYER: 13,
    VAGABOND: 16,
    KAMIKAZE: 15,
    JESTER: 14,
}
"""The roles that can be switched off, each with the size from which it is dealt. A seed's deal rests on their order."""

_LARGEST_GANG = 9

ROLES = (CITIZEN, DON, MAFIOSO, *SMALLEST_TABLE)
ROLE_SWITCHES = tuple(Flag(role.id, default=True) for role in SMALLEST_TABLE)
FIGURES = {f"{role.id}_from": least for role, least in SMALLEST_TABLE.items()} | {
    "basic_most": min(least for role, least in SMALLEST_TABLE.items() if role not in (DOCTOR, DETECTIVE)) - 1
}


def cast(size: int, options: Mapping[str, Setting]) -> list[str]:
    return _cast(size, options, SMALLEST_TABLE, gang=min(size // 3, _LARGEST_GANG))


def first_versions_cast(size: int, options: Mapping[str, Setting]) -> list[str]:
    smallest_table = SMALLEST_TABLE | {SERGEANT: 9, MISTRESS: 10, VAGABOND: 14, JESTER: 16}
    return _cast(size, options, smallest_table, gang=3 if size == 12 else size // 3)


def _cast(size: int, options: Mapping[str, Setting], smallest_table: Mapping[Role, int], gang: int) -> list[str]:
    named = [DON, *(role for role, least in smallest_table.items() if size >= least and options.get(role.id, True))]
    named += [MAFIOSO] * (gang - sum(role.side == MAFIA for role in named))
    return [role.id for role in named] + [CITIZEN.id] * (size - len(named))

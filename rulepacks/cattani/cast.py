"""The twelve roles, and which of them a table is dealt."""

from collections import Counter
from collections.abc import Sequence

from rulepacks.cattani import terms
from rulepacks.cattani.roles import (
    checkers,
    courtesan,
    doctor,
    hacker,
    hitman,
    journalist,
    killers,
    lawyer,
    mafioso,
    thief,
)
from rulepacks.cattani.terms import INDEPENDENT, MAFIA, TOWN
from tgmafia.engine import Role

ROLES = (
    Role(terms.INSPECTOR, TOWN, (checkers.CHECK, killers.KILL)),
    Role(terms.TRAMP, TOWN, (checkers.CHECK,)),
    Role(terms.DOCTOR, TOWN, (doctor.HEAL,)),
    Role(terms.CITIZEN, TOWN),
    Role(terms.MAFIOSO, MAFIA, (mafioso.KILL, mafioso.BOMB)),
    Role(terms.JOURNALIST, MAFIA, (checkers.CHECK, journalist.PUBLISH)),
    Role(terms.LAWYER, MAFIA, (lawyer.DEFEND,)),
    Role(terms.MANIAC, terms.MANIAC, (killers.KILL,)),
    Role(terms.COURTESAN, INDEPENDENT, (courtesan.VISIT,)),
    Role(terms.HACKER, INDEPENDENT, (hacker.HACK,)),
    Role(terms.HITMAN, INDEPENDENT, (hitman.KILL,)),
    Role(terms.THIEF, INDEPENDENT, (thief.ROB,)),
)

_ADDED_AT_SIZE = {
    5: (terms.MAFIOSO, terms.INSPECTOR),
    8: (terms.MAFIOSO, terms.DOCTOR),
    12: (terms.TRAMP, terms.JOURNALIST, terms.MANIAC, terms.COURTESAN),
    16: (terms.MAFIOSO, terms.LAWYER, terms.HACKER),
    20: (terms.HITMAN, terms.THIEF),
    25: (terms.MAFIOSO,),
    30: (terms.MAFIOSO,),
}


def for_table(size: int) -> list[str]:
    roles = [role for least, added in _ADDED_AT_SIZE.items() if size >= least for role in added]
    return roles + [terms.CITIZEN] * (size - len(roles))


def flaw(roles: Sequence[str]) -> str | None:
    counts = Counter(roles)
    if not counts[terms.MAFIOSO] and not counts[terms.MANIAC]:
        return "no_villain"
    if any(count > 1 for role, count in counts.items() if role not in (terms.CITIZEN, terms.MAFIOSO)):
        return "repeated_role"
    return None

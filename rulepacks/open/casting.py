"""Which casts make a game, and how wildcards are filled: O1 and O3."""

from collections.abc import Mapping, Sequence

from rulepacks.open.ending import is_lone_killer, outcome
from rulepacks.open.interference import ONE_SEAT_ONLY
from rulepacks.open.kit import KIT, SURVIVOR, WILDCARDS
from rulepacks.open.orders import limits_of
from rulepacks.open.parts.attacks import ARMOUR, SHOOT
from rulepacks.open.parts.gallows import JESTER
from rulepacks.open.parts.turning import RECRUIT
from rulepacks.open.terms import ALONE, CULT, FIRST_KILL, MAFIA, NIGHT, START, TOWN, WHITE_FLAG
from tgmafia.engine import Limits, Lot, RoleDesign, Setting


def stand_in(wildcard: str) -> RoleDesign:
    """The most harmless role that a wildcard may become."""
    side = WILDCARDS[wildcard]
    return RoleDesign(side, traits={SURVIVOR.id: True} if side == ALONE else {})


def unplayable(cast: Sequence[RoleDesign], options: Mapping[str, Setting]) -> str | None:
    if not any(design.side == TOWN for design in cast):
        return "no_town"
    if not any(design.side in (MAFIA, CULT) or is_lone_killer(design) for design in cast):
        return "no_threat"
    for ability in ONE_SEAT_ONLY:
        if sum(ability.id in design.abilities for design in cast) > 1:
            return ability.id
    return outcome(cast, int(options[WHITE_FLAG.id]))


def doubt(cast: Sequence[RoleDesign], options: Mapping[str, Setting]) -> str | None:
    if _is_over_at_first_dawn(cast, options):
        return "first_dawn"
    limits = (limits_of(name, each) for design in cast for name, each in design.abilities.items())
    if not all(map(_has_a_night, limits)):
        return "no_night"
    loners = (design for design in cast if design.side == ALONE and not is_lone_killer(design))
    return "hopeless_loner" if any({JESTER.id, SURVIVOR.id}.isdisjoint(each.traits) for each in loners) else None


def _has_a_night(limits: Limits) -> bool:
    return limits.fits_round(limits.first) or limits.fits_round(limits.first + 1)


def _is_over_at_first_dawn(cast: Sequence[RoleDesign], options: Mapping[str, Setting]) -> bool:
    """Whether the threats win before anyone can vote, if each of them gets a townsman on the first night."""
    if options[START.id] != NIGHT:
        return False
    kills = any(design.side == MAFIA for design in cast) and options[FIRST_KILL.id] == 1
    shots = sum(design.side != TOWN and SHOOT.id in design.abilities for design in cast)
    recruits = sum(RECRUIT.id in design.abilities for design in cast)
    town = [design for design in cast if design.side == TOWN]
    deaths = min(kills + shots, sum(ARMOUR.id not in design.traits for design in town))
    recruits = min(recruits, len(town) - deaths)
    left = [*(design for design in cast if design.side != TOWN), *town[deaths + recruits :]]
    return outcome(left + [RoleDesign(CULT)] * recruits, int(options[WHITE_FLAG.id])) is not None


def fill_wildcards(cast: Sequence[str], designs: Mapping[str, RoleDesign], lot: Lot) -> list[str]:
    """With stock roles of their sides. None comes twice while another has yet to come."""
    filled = [role for role in cast if role not in WILDCARDS]
    for wildcard in (role for role in cast if role in WILDCARDS):
        taken = {each.id for each in ONE_SEAT_ONLY for role in filled if each.id in designs[role].abilities}
        stock = [role for role in KIT.roles_of(WILDCARDS[wildcard]) if designs[role] == KIT.roles[role]]
        free = [role for role in stock if taken.isdisjoint(designs[role].abilities)]
        filled.append(lot.pick([role for role in free if role not in filled] or free))
    return filled

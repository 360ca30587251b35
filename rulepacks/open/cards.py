"""A role's name, icon and card, worded from its parts."""

from collections.abc import Iterator, Mapping

from rulepacks.open.identity import STRANGER, is_in_family
from rulepacks.open.kit import ABILITIES, TRAITS
from rulepacks.open.orders import FROM, NIGHTS, REST, SELF, UNTIL, USES, VARY, WEAK, limits_that_matter
from rulepacks.open.terms import CULT, DAY, MAFIA, NIGHT
from tgmafia.engine import ANY_LANGUAGE, Joined, OwnText, RoleDesign, RoleName, Setting, Wording, phrase

_NAMING_A_ROLE = {trait.id for trait in TRAITS if isinstance(trait, RoleName)}


def own_texts(role: str, design: RoleDesign) -> dict[str, Wording | None]:
    """For a role that no Fluent file knows, or that hides a stock one."""
    icon = OwnText({ANY_LANGUAGE: design.icon}) if design.icon else phrase(f"side-{design.side}.icon")
    name = OwnText(design.name or {ANY_LANGUAGE: role})
    return {f"role-{role}": name, f"role-{role}.icon": icon, f"role-{role}.night": None}


def about(design: RoleDesign) -> Wording:
    """A line for each ability, then one for the side's part and the traits."""
    abilities = [Joined(" ", tuple(_ability(name, limits))) for name, limits in design.abilities.items()]
    by_night = [name for name in design.abilities if not ABILITIES[name].by_day]
    rest: list[Wording] = [phrase("card-one_a_night")] if len(by_night) > 1 else []
    if is_in_family(design):
        rest.append(phrase("card-kill", besides="yes" if by_night else "no"))
    elif design.side == CULT:
        rest.append(phrase("card-cult"))
    elif not design.abilities:
        rest.append(phrase("card-sleeps", only="no" if design.traits else "yes"))
    rest += (_trait(name, value) for name, value in design.traits.items() if _is_felt(design, name))
    return Joined("\n" if len(abilities) > 1 else " ", (*abilities, Joined(" ", tuple(rest))))


def _is_felt(design: RoleDesign, trait: str) -> bool:
    return trait != STRANGER.id or design.side == MAFIA


def _ability(name: str, limits: Mapping[str, Setting]) -> Iterator[Wording]:
    ability = ABILITIES[name]
    time = DAY if ability.by_day else NIGHT
    uses = int(limits.get(USES.id, 0))
    yield phrase("card-ability", when=_when(limits, time), uses=uses, does=phrase(f"action-{name}.does"))
    for limit in (REST, VARY, SELF, WEAK):
        if limit.id in limits and limit in limits_that_matter(ability) and not (uses == 1 and limit in (REST, VARY)):
            yield phrase(f"limit-{limit.id}.about", time=time)


def _when(limits: Mapping[str, Setting], time: str) -> Wording:
    first, last = int(limits.get(FROM.id, 1)), int(limits.get(UNTIL.id, 0))
    if first == last and NIGHTS.id not in limits:
        return phrase("when-only", time=time, first=first)
    span = ("between" if first > 1 else "until") if last else "from" if first > 1 else ""
    nights = str(limits.get(NIGHTS.id, "some" if USES.id in limits or REST.id in limits else "each"))
    each = phrase(f"when-{nights}", time=time)
    return phrase(f"when-{span}", when=each, time=time, first=first, last=last) if span else each


def _trait(name: str, value: Setting) -> Wording:
    key = f"trait-{name}.about"
    if name in _NAMING_A_ROLE:
        return phrase(key, role=phrase(f"role-{value}"))
    return phrase(key, value=value if isinstance(value, str) else int(value))

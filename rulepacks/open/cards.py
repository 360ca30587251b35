"""A role's name, icon and card, worded from its parts."""

from collections.abc import Iterator, Mapping

from rulepacks.open.identity import STRANGER, is_in_family
from rulepacks.open.kit import ABILITIES, TRAITS
from rulepacks.open.orders import FROM, NIGHTS, REST, SELF, UNTIL, USES, VARY, WEAK, limits_that_matter
from rulepacks.open.terms import CULT, DAY, FIRST_KILL, MAFIA, NIGHT, NIGHTLESS, START
from tgmafia.engine import ANY_LANGUAGE, Joined, OwnText, Phrase, RoleDesign, RoleName, Setting, Wording, phrase

_NAMING_A_ROLE = {trait.id for trait in TRAITS if isinstance(trait, RoleName)}


def own_texts(role: str, design: RoleDesign) -> dict[str, Wording | None]:
    """For a role that no Fluent file knows, or that hides a stock one."""
    icon = OwnText({ANY_LANGUAGE: design.icon}) if design.icon else phrase(f"side-{design.side}.icon")
    name = OwnText(design.name or {ANY_LANGUAGE: role})
    return {f"role-{role}": name, f"role-{role}.icon": icon, f"role-{role}.night": None}


def about(design: RoleDesign, options: Mapping[str, Setting]) -> Wording:
    """A line for each ability, then one for the side's part and the traits."""
    abilities = [Joined(" ", tuple(_ability(name, limits))) for name, limits in design.abilities.items()]
    by_night = [name for name in design.abilities if not ABILITIES[name].by_day]
    rest: list[Wording] = [phrase("card-one_a_night")] if len(by_night) > 1 else []
    if is_in_family(design):
        rest.append(_kill(options, besides=bool(by_night)))
    elif design.side == CULT:
        rest.append(phrase("card-cult"))
    elif not design.abilities:
        rest.append(phrase("card-sleeps", only="no" if design.traits else "yes"))
    rest += (_trait(name, value) for name, value in design.traits.items() if _is_felt(design, name))
    return Joined("\n" if len(abilities) > 1 else " ", (*abilities, Joined(" ", tuple(rest))))


def _kill(options: Mapping[str, Setting], *, besides: bool) -> Wording:
    first = int(options[FIRST_KILL.id])
    if options[NIGHTLESS.id] and (options[START.id] == DAY or first > 1):
        return phrase("card-no_kill")
    when = _when({FROM.id: first, **({UNTIL.id: 1} if options[NIGHTLESS.id] else {})}, NIGHT)
    return phrase("card-kill", when=when, besides="yes" if besides else "no")


def _is_felt(design: RoleDesign, trait: str) -> bool:
    return trait != STRANGER.id or design.side == MAFIA


def _ability(name: str, limits: Mapping[str, Setting]) -> Iterator[Wording]:
    ability = ABILITIES[name]
    time = DAY if ability.by_day else NIGHT
    uses = int(limits.get(USES.id, 0))
    when, does = _when(limits, time), phrase(f"action-{name}.does")
    # A clause that a comma opens is closed by one.
    has_clause = "yes" if when.key == "when-and" else "no"
    yield phrase("card-ability", when=when, uses=uses, has_clause=has_clause, does=does)
    for limit in (REST, VARY, SELF, WEAK):
        if limit.id in limits and limit in limits_that_matter(ability) and not (uses == 1 and limit in (REST, VARY)):
            yield phrase(f"limit-{limit.id}.about", time=time)


def _when(limits: Mapping[str, Setting], time: str) -> Phrase:
    first, last = int(limits.get(FROM.id, 1)), int(limits.get(UNTIL.id, 0))
    if first == last and NIGHTS.id not in limits:
        return phrase("when-only", time=time, first=first)
    span = ("between" if first > 1 else "until") if last else "from" if first > 1 else ""
    nights = str(limits.get(NIGHTS.id, "some" if USES.id in limits or REST.id in limits else "each"))
    each = phrase(f"when-{nights}", time=time)
    if not span:
        return each
    within = phrase(f"when-{span}", time=time, first=first, last=last)
    return phrase("when-and", span=within, time=time, nights=nights) if NIGHTS.id in limits else within


def _trait(name: str, value: Setting) -> Wording:
    key = f"trait-{name}.about"
    if name in _NAMING_A_ROLE:
        return phrase(key, role=phrase(f"role-{value}"))
    return phrase(key, value=value if isinstance(value, str) else int(value))

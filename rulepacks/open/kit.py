"""Every part that a role can have, and the stock roles and setups that are made of them."""

from dataclasses import replace
from importlib.resources import files

import yaml

from rulepacks.open import identity, interference
from rulepacks.open.orders import LIMITS
from rulepacks.open.parts import (
    attacks,
    bonds,
    cleaning,
    daylight,
    gallows,
    introductions,
    questions,
    slow_deaths,
    turning,
    voting,
)
from rulepacks.open.terms import ALONE, MAFIA, OPTIONS, SIDES, TOWN
from tgmafia.engine import Flag, Kit, parse_setup

ASCETIC = Flag("ascetic", default=False)
SURVIVOR = Flag("survivor", default=False)

# fmt: off
ABILITIES = {ability.id: ability for ability in (
    questions.CHECK, questions.COMPARE, questions.IDENTIFY, questions.TRACK, questions.WATCH,
    questions.LISTEN, questions.FRISK, questions.SENSE,
    attacks.PROTECT, attacks.GUARD, attacks.SHOOT, slow_deaths.POISON, slow_deaths.DOUSE, slow_deaths.IGNITE,
    *interference.BY_RANK,
    questions.FRAME, questions.COVER, cleaning.CLEAN, voting.DISTRACT, gallows.REPRIEVE,
    bonds.LINK, bonds.MARK, bonds.GREET, turning.RECRUIT, turning.IDOLISE,
    daylight.FIRE, daylight.REVEAL,
)}

TRAITS = (
    questions.SEEMS, questions.SANITY, questions.UNSEEN, ASCETIC,
    attacks.ARMOUR, attacks.LUCKY, attacks.MACHO, attacks.UNSTOPPABLE, attacks.AMBUSH, attacks.BOMB, attacks.CURSED,
    voting.VOTES, gallows.PARDONS, gallows.VENGEFUL, gallows.JESTER, SURVIVOR,
    identity.MASON, identity.STRANGER, introductions.FAMOUS, introductions.KNOWS,
    turning.HEIR, turning.TRAITOR, identity.BELIEVES,
)

_SETUPS = (
    "town_classic", "village", "chaos",
    "cop9", "c9", "matrix6", "dethy", "vanilla", "nightless", "semi_nightless", "white_flag",
)
# fmt: on


def _data(name: str) -> object:
    return yaml.load(files(__package__).joinpath(f"data/{name}.yaml").read_bytes(), yaml.CBaseLoader)


def _stocked(kit: Kit) -> Kit:
    """The library is read as a host's files are."""
    for shelf in ("town", "threats"):
        kit = replace(kit, roles={**kit.roles, **parse_setup(kit, _data(shelf)).roles})
    kit = replace(kit, reserved=frozenset(kit.roles))
    kit = replace(kit, roles={**kit.roles, **parse_setup(kit, _data("further")).roles})
    return replace(kit, setups={name: parse_setup(kit, _data(f"setups/{name}")) for name in _SETUPS})


WILDCARDS = {"any_town": TOWN, "any_mafia": MAFIA, "any_alone": ALONE}

KIT = _stocked(Kit(SIDES, tuple(ABILITIES), LIMITS, TRAITS, OPTIONS, wildcards=WILDCARDS))

"""Setups of randomly composed roles."""

from contextlib import suppress
from random import Random

from rulepacks.open import PACK
from tgmafia.engine import Flag, OneOf, RoleName, SetupError, read_setup

KIT = PACK.kit


def random_pack(seed, size):
    """The first of this seed's setups that can be played."""
    random = Random(seed)
    while True:
        with suppress(SetupError):
            return PACK.with_setup(read_setup(PACK, _setup(random, size)))


def _setup(random, size):
    names = [f"own{number}" for number in range(size - 1)]
    roles = {name: _role(random, names) for name in names}
    believed = random.choice(names)
    rooms = {trait: value for trait, value in roles[believed]["traits"].items() if trait in ("mason", "stranger")}
    roles["believer"] = roles[believed] | {"traits": {**rooms, "believes": believed, "sanity": "inverted"}}
    options = _some(random, KIT.options, 0.25, names)
    return {"options": options, "roles": roles, "casts": [dict.fromkeys(roles, 1)]}


def _role(random, names):
    side = random.choices(KIT.sides, (6, 3, 1, 1))[0]
    abilities = random.sample(KIT.abilities, random.choice((0, 1, 1, 2, 3))) + ["shoot"] * (side == "alone")
    return {
        "side": side,
        "abilities": {ability: _some(random, KIT.limits, 0.12, names) for ability in abilities},
        "traits": _some(random, [trait for trait in KIT.traits if trait.id != "believes"], 0.08, names),
    }


def _some(random, parts, chance, names):
    return {part.id: _value(random, part, names) for part in parts if random.random() < chance}


def _value(random, part, names):
    if isinstance(part, Flag):
        return not part.default
    if isinstance(part, OneOf | RoleName):
        return random.choice(part.choices if isinstance(part, OneOf) else names)
    return random.randint(part.least, 3)

"""Changes to a setup. Each gives a new one, which may not be playable yet."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import Any

from msgspec.structs import replace

from tgmafia.engine import MAX_ID_LENGTH, Kit, Option, RoleDesign, RoleName, Setting, Setup, SetupPack, cast_fault
from tgmafia.typed_text import fold

Cast = dict[str, int]


def with_cast(setup: Setup, place: int, *casts: Cast) -> Setup:
    """With these casts where the one at `place` was."""
    return replace(setup, casts=(*setup.casts[:place], *casts, *setup.casts[place + 1 :]))


def recounted(cast: Cast, role: str, more: int) -> Cast:
    counts = cast | {role: cast.get(role, 0) + more}
    return {name: seats for name, seats in counts.items() if seats > 0}


def in_a_plain_seat(pack: SetupPack[Any], cast: Cast, role: str) -> tuple[str, Cast] | None:
    """The plain role that can spare a seat, and the cast with `role` in that seat, so that it fits the same table."""
    plain = (old for old in _plain_roles(pack, cast, pack.role(role).side) if old != role)
    tried = ((old, recounted(recounted(cast, old, -1), role, 1)) for old in plain)
    return next(((old, new) for old, new in tried if not cast_fault(pack, new)), None)


def seated_everywhere(pack: SetupPack[Any], role: str, seats: int = 1) -> Setup:
    """In each cast the role takes plain seats until it has so many, or none can be spared."""

    def seated(cast: Cast) -> Cast:
        while cast.get(role, 0) < seats and (found := in_a_plain_seat(pack, cast, role)):
            _, cast = found
        return cast

    return _each_cast(pack.setup, seated)


def unseated_everywhere(pack: SetupPack[Any], role: str) -> Setup:
    """Its seats go to a plain role."""

    def unseated(cast: Cast) -> Cast:
        others = [*cast, *pack.kit.roles]
        heir = next(each for each in _plain_roles(pack, others, pack.role(role).side) if each != role)
        return recounted(recounted(cast, heir, cast[role]), role, -cast[role])

    return _each_cast(pack.setup, lambda cast: unseated(cast) if role in cast else cast)


def with_role(setup: Setup, role: str, design: RoleDesign) -> Setup:
    return replace(setup, roles=setup.roles | {role: design})


def without_role(pack: SetupPack[Any], role: str) -> Setup:
    setup = unseated_everywhere(pack, role)
    kept = {name: _redirected(pack.kit, design, role, None) for name, design in setup.roles.items() if name != role}
    return replace(setup, roles=kept)


def with_new_id(pack: SetupPack[Any], old: str, new: str) -> Setup:
    def named(role: str) -> str:
        return new if role == old else role

    roles = {named(name): _redirected(pack.kit, design, old, new) for name, design in pack.setup.roles.items()}
    return _each_cast(replace(pack.setup, roles=roles), lambda cast: {named(role): n for role, n in cast.items()})


def free_id(pack: SetupPack[Any], name: str, *, own: str = "") -> str:
    """An id that reads like the name, since hosts meet it in the setup's file."""
    stem = "_".join(re.findall(r"\w+", fold(name)))[: MAX_ID_LENGTH - 4] or "role"
    taken = {*pack.designs, *pack.kit.wildcards} - {own}
    return next(each for number in count(1) if (each := f"{stem}_{number}" if number > 1 else stem) not in taken)


def with_value(
    values: Mapping[str, Setting], known: Sequence[Option[Any]], part: str, value: Setting
) -> dict[str, Setting]:
    """Limits or traits as a file gives them: in the pack's order, and with no default."""
    given = {**values, part: value}
    return {each.id: given[each.id] for each in known if given.get(each.id, each.default) != each.default}


def _each_cast(setup: Setup, change: Callable[[Cast], Cast]) -> Setup:
    return replace(setup, casts=tuple(map(change, setup.casts)))


def _plain_roles(pack: SetupPack[Any], among: Sequence[str] | Cast, side: str) -> list[str]:
    """Those with no part: first of this side, then of the pack's first, which is its crowd."""
    designs = pack.designs
    plain = [role for role in among if role not in designs or not (designs[role].abilities or designs[role].traits)]
    stock = [role for role in plain if role not in pack.setup.roles]
    return [role for wanted in (side, pack.kit.sides[0]) for role in stock if pack.role(role).side == wanted]


def _redirected(kit: Kit, design: RoleDesign, old: str, new: str | None) -> RoleDesign:
    """Its traits name `new` in place of `old`, or are dropped."""
    naming = {trait.id for trait in kit.traits if isinstance(trait, RoleName)}
    traits = ((name, new if name in naming and value == old else value) for name, value in design.traits.items())
    return replace(design, traits={name: value for name, value in traits if value is not None})

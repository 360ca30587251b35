"""The optional part of the pack interface: roles and setups that hosts make up, as data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, Self

import msgspec
from msgspec import Struct

from tgmafia.engine.lots import Lot
from tgmafia.engine.options import Option
from tgmafia.engine.pack import Pack
from tgmafia.engine.phrases import Wording
from tgmafia.engine.state import M, Setting

MAX_OWN_ROLES = 40
MAX_CASTS = 60
MAX_ID_LENGTH = 32
MAX_NAME_LENGTH = 40
MAX_ICON_LENGTH = 16
"""In code points, of which one emoji may take ten."""


class RoleDesign(Struct, frozen=True, omit_defaults=True):
    """A role as its parts. A limit or a trait that is at its default is left out."""

    side: str = msgspec.field(name="side")
    abilities: dict[str, dict[str, Setting]] = msgspec.field(name="abilities", default_factory=dict)
    """Each with its limits."""
    traits: dict[str, Setting] = msgspec.field(name="traits", default_factory=dict)
    name: dict[str, str] = msgspec.field(name="name", default_factory=dict)
    """By language, or under `ANY_LANGUAGE`."""
    icon: str = msgspec.field(name="icon", default="")


class Setup(Struct, frozen=True, omit_defaults=True):
    name: str = msgspec.field(name="name", default="")
    options: dict[str, Setting] = msgspec.field(name="options", default_factory=dict)
    roles: dict[str, RoleDesign] = msgspec.field(name="roles", default_factory=dict)
    """Its own, beside the stock ones."""
    casts: tuple[dict[str, int], ...] = msgspec.field(name="casts", default=())
    """How many seats each role has."""

    @property
    def sizes(self) -> list[int]:
        """The tables that it fits, from the smallest."""
        return sorted({sum(cast.values()) for cast in self.casts})


@dataclass(frozen=True)
class RoleName(Option[str]):
    """A trait whose value is a role. Which roles there are depends on the setup, so its reader checks the name."""

    def parse(self, text: str) -> str | None:
        return text or None

    @property
    def allowed(self) -> str:
        return "…"


@dataclass(frozen=True)
class Kit:
    """All that a pack's setups are made of."""

    sides: Sequence[str]
    abilities: Sequence[str]
    limits: Sequence[Option[Any]]
    traits: Sequence[Option[Any]]
    options: Sequence[Option[Any]]
    roles: Mapping[str, RoleDesign] = field(default_factory=dict)
    """The stock roles."""
    reserved: frozenset[str] = frozenset()
    """Ids that no own role may take. It hides any other stock role, so a library can grow and break no setup."""
    wildcards: Mapping[str, str] = field(default_factory=dict)
    """Words that stand in a cast for some stock role of a side, with that side."""
    setups: Mapping[str, Setup] = field(default_factory=dict)
    """The stock setups. The casts of the first are dealt where no setup is chosen."""

    def roles_of(self, side: str) -> list[str]:
        return [name for name, design in self.roles.items() if design.side == side]


def seats_in(cast: Mapping[str, int]) -> list[str]:
    return [role for role, count in cast.items() for _ in range(count)]


class SetupPack(Pack[M]):
    """A pack whose roles are data. Each setup gets an instance of its own, which knows that setup's roles."""

    kit: Kit

    def __init__(self, setup: Setup | None = None) -> None:
        self.setup = setup or Setup()
        self.designs = {**self.kit.roles, **self.setup.roles}
        self.options = self.kit.options
        self._deals = self.setup if self.setup.casts else next(iter(self.kit.setups.values()))

    def with_setup(self, setup: Setup) -> Self:
        pack: Self = _instance(type(self), msgspec.json.encode(setup))
        return pack

    @cached_property
    def default_options(self) -> dict[str, Setting]:
        return {option.id: option.default for option in self.options} | self.setup.options

    @cached_property
    def composed_texts(self) -> Mapping[str, Wording | None]:
        """By key. These come before the Fluent files, and None hides a text of those."""
        return {}

    def casts(self, size: int) -> list[list[str]]:
        """All that may be drawn for a table of this size, or else for the nearest, a larger one first."""
        sizes = self._deals.sizes
        fitting = next((each for each in sizes if each >= size), sizes[-1])
        return [seats_in(cast) for cast in self._deals.casts if sum(cast.values()) == fitting]

    def cast(self, size: int, options: Mapping[str, Setting]) -> Sequence[str]:
        """One of `casts`, which says nothing of the one that is drawn."""
        return self.casts(size)[0]

    def draw(self, size: int, lot: Lot) -> Sequence[str]:
        """The secret cast of one game. A pack with wildcards fills them here."""
        return lot.pick(self.casts(size))

    def has_wildcards(self, size: int) -> bool:
        """Whether the deal rests on the library too, which may grow, so that a seed alone does not fix it."""
        return any(role in self.kit.wildcards for cast in self.casts(size) for role in cast)

    def limits_for(self, ability: str) -> Sequence[Option[Any]]:
        """Those of the kit that make a difference to this ability."""
        return self.kit.limits

    def role_fault(self, role: str) -> str | None:
        """Why an own role's parts cannot go together, as the name of a text `faulty-REASON`, which gets `$name`."""
        return None

    def doubt(self, roles: Sequence[str]) -> str | None:
        """Why a cast that can be played makes a poor game, as the name of a text `doubt-REASON`."""
        return None


@lru_cache(maxsize=256)
def _instance(kind: type[SetupPack[Any]], setup: bytes) -> Any:
    """A hosted game asks for its pack at every tap."""
    return kind(msgspec.json.decode(setup, type=Setup))


def set_up(pack: Pack[M], setup: Setup | None) -> Pack[M]:
    """The pack as it plays this setup, if there is one."""
    return pack.with_setup(setup) if setup and isinstance(pack, SetupPack) else pack


def possible_casts(
    pack: Pack[Any], size: int, options: Mapping[str, Setting], version: str = ""
) -> Sequence[Sequence[str]]:
    """All that players may know of the deal, in any pack. `version` is that of the rules which dealt the game."""
    if isinstance(pack, SetupPack):
        return pack.casts(size)
    return [pack.earlier_casts(size, options).get(version) or pack.cast(size, options)]

"""A setup to and from plain data, in the form that hosts write."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from tgmafia.engine.options import Flag, OneOf, Option, Whole
from tgmafia.engine.phrases import ANY_LANGUAGE, Phrase, phrase
from tgmafia.engine.setups import (
    MAX_CASTS,
    MAX_ICON_LENGTH,
    MAX_ID_LENGTH,
    MAX_NAME_LENGTH,
    MAX_OWN_ROLES,
    Kit,
    RoleDesign,
    RoleName,
    Setup,
    SetupPack,
    seats_in,
)
from tgmafia.engine.state import Setting
from tgmafia.typed_text import fold

Path = tuple[str | int, ...]
"""Keys as they were written, and places in lists."""

_ID = re.compile(rf"[\w -]{{1,{MAX_ID_LENGTH}}}")
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})?")
_NOTHING = (None, "", "~", "null")
_SEATS = Whole("seats", 0, 0, 100)
_LONGEST_QUOTE = 100


class SetupError(Exception):
    """`cause` is worded with the pack's texts. `nearest` is the right word that is most like the wrong one."""

    def __init__(self, path: Path, cause: Phrase, nearest: str | None = None) -> None:
        super().__init__(path, cause)
        self.path = path
        self.cause = cause
        self.nearest = nearest


def read_setup(pack: SetupPack[Any], data: object, *, needs_casts: bool = True) -> Setup:
    """A setup that can be played, from mappings, lists and scalars. Raises `SetupError`."""
    setup = parse_setup(pack.kit, data)
    if needs_casts and not setup.casts:
        raise SetupError((), phrase("file-no-casts"))
    bound = pack.with_setup(setup)
    for role in setup.roles:
        if reason := bound.role_fault(role):
            raise SetupError(("roles", role), phrase(f"faulty-{reason}", name=role))
    if reason := bound.conflict(bound.default_options):
        raise SetupError(("options",), phrase("file-conflict", reason=phrase(f"conflict-{reason}")))
    for place, cast in enumerate(setup.casts):
        if cause := cast_fault(bound, cast):
            raise SetupError(("casts", place), phrase("file-unplayable-cast", reason=cause))
    return setup


def cast_fault(pack: SetupPack[Any], cast: Mapping[str, int]) -> Phrase | None:
    """Why this cast cannot be played in the pack's setup."""
    sizes = pack.table_sizes
    if sum(cast.values()) not in sizes:
        return phrase("file-cast-size", least=sizes[0], most=sizes[-1])
    reason = pack.unplayable(seats_in(cast))
    return phrase(f"unplayable-{reason}") if reason else None


def parse_setup(kit: Kit, data: object) -> Setup:
    """Checks every word and value, but not that they make a game."""
    whole = _Place(data, ())
    top = whole.named(("name", "options", "roles", "casts"), "file-unknown-key")
    absent = _Place(None, ())
    roles = _roles(kit, top.get("roles", absent))
    casts = top.get("casts", absent).items()
    if len(casts) > MAX_CASTS:
        raise casts[MAX_CASTS].fault("file-too-many-casts", limit=MAX_CASTS)
    return Setup(
        top.get("name", absent).text(MAX_NAME_LENGTH),
        _values(top.get("options", absent), kit.options, "file-unknown-option"),
        roles,
        tuple(_cast(cast, [*kit.roles, *roles, *kit.wildcards]) for cast in casts),
    )


def write_setup(setup: Setup) -> dict[str, Any]:
    """Plain data, from which `read_setup` gives the same setup."""
    roles = {name: _written_role(design) for name, design in setup.roles.items()}
    return _filled(name=setup.name, options=dict(setup.options), roles=roles, casts=list(map(dict, setup.casts)))


def _written_role(design: RoleDesign) -> dict[str, Any]:
    abilities = {ability: dict(limits) for ability, limits in design.abilities.items()}
    return _filled(
        name=design.name.get(ANY_LANGUAGE) or dict(design.name),
        icon=design.icon,
        side=design.side,
        abilities=abilities if any(abilities.values()) else list(abilities),
        traits=list(design.traits) if all(value is True for value in design.traits.values()) else dict(design.traits),
    )


def _filled(**fields: object) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value}


@dataclass(frozen=True)
class _Place:
    """A piece of the data, and the way to it."""

    data: object
    path: Path

    def fault(self, key: str, /, *, like: str = "", among: Collection[str] = (), **values: str | int) -> SetupError:
        nearest = get_close_matches(fold(like), among, n=1)
        return SetupError(self.path, phrase(key, **values), nearest[0] if nearest else None)

    @property
    def is_empty(self) -> bool:
        return self.data in _NOTHING

    def text(self, longest: int | None = None) -> str:
        if isinstance(self.data, dict | list | tuple):
            raise self.fault("file-expected-text")
        text = "" if self.data is None else " ".join(str(self.data).split())
        if longest and len(text) > longest:
            raise self.fault("file-long-value", limit=longest)
        return text

    def one_of(self, known: Collection[str], complaint: str) -> str:
        written = self.text()[:_LONGEST_QUOTE]
        if fold(written) not in known:
            raise self.fault(complaint, name=written, like=written, among=known)
        return fold(written)

    def items(self) -> list["_Place"]:
        """One item may stand without its list."""
        if isinstance(self.data, list | tuple):
            return [_Place(item, (*self.path, place)) for place, item in enumerate(self.data)]
        return [self] if self.data and not self.is_empty else []

    def pairs(self) -> Iterator[tuple["_Place", "_Place"]]:
        if isinstance(self.data, dict):
            for key, value in self.data.items():
                yield _Place(key, (*self.path, str(key))), _Place(value, (*self.path, str(key)))
        elif not self.is_empty:
            raise self.fault("file-expected-mapping")

    def entries(self) -> Iterator[tuple["_Place", "_Place"]]:
        """Pairs, or a list in which a bare word is a key with no value."""
        for item in self.items():
            yield from item.pairs() if isinstance(item.data, dict) else [(item, _Place(None, item.path))]

    def named(self, known: Collection[str], complaint: str, *, or_list: bool = False) -> dict[str, "_Place"]:
        found: dict[str, _Place] = {}
        for key, value in self.entries() if or_list else self.pairs():
            name = key.one_of(known, complaint)
            if name in found:
                raise key.fault("file-repeated", name=name)
            found[name] = value
        return found

    def value(self, option: Option[Any]) -> Any:
        written = self.text()[:_LONGEST_QUOTE]
        if (value := option.parse(written)) is None:
            words = option.choices if isinstance(option, OneOf) else ("yes", "no") * isinstance(option, Flag)
            raise self.fault("file-bad-value", value=written, allowed=option.allowed, like=written, among=words)
        return value


def _roles(kit: Kit, written: _Place) -> dict[str, RoleDesign]:
    found: dict[str, _Place] = {}
    for key, value in written.pairs():
        name = fold(key.text())
        if not _ID.fullmatch(name):
            raise key.fault("file-bad-role-id", name=name[:_LONGEST_QUOTE], limit=MAX_ID_LENGTH)
        if name in kit.reserved or name in kit.wildcards:
            raise key.fault("file-stock-role", name=name)
        if name in found:
            raise key.fault("file-repeated", name=name)
        if len(found) == MAX_OWN_ROLES:
            raise key.fault("file-too-many-roles", limit=MAX_OWN_ROLES)
        found[name] = value
    return {name: _role(kit, value, [*kit.roles, *found]) for name, value in found.items()}


def _role(kit: Kit, written: _Place, roles: Collection[str]) -> RoleDesign:
    fields = written.named(("name", "icon", "side", "abilities", "traits"), "file-unknown-key")
    if "side" not in fields:
        raise written.fault("file-missing-key", name="side")
    absent = _Place(None, written.path)
    abilities = fields.get("abilities", absent).named(kit.abilities, "file-unknown-ability", or_list=True)
    return RoleDesign(
        fields["side"].one_of(kit.sides, "file-unknown-side"),
        {name: _parts(limits, kit.limits, "file-unknown-limit", roles) for name, limits in abilities.items()},
        _parts(fields.get("traits", absent), kit.traits, "file-unknown-trait", roles),
        _names(fields.get("name", absent)),
        fields.get("icon", absent).text(MAX_ICON_LENGTH),
    )


def _parts(written: _Place, known: Sequence[Option[Any]], complaint: str, roles: Collection[str]) -> dict[str, Setting]:
    """Limits or traits, in the pack's order."""
    given = written.named([part.id for part in known], complaint, or_list=True)
    values = ((part, _part(given[part.id], part, roles)) for part in known if part.id in given)
    return {part.id: value for part, value in values if value != part.default}


def _part(written: _Place, part: Option[Any], roles: Collection[str]) -> Setting:
    if written.is_empty:
        if not isinstance(part, Flag):
            raise written.fault("file-needs-value", name=part.id)
        return True
    value: Setting = written.one_of(roles, "file-unknown-role") if isinstance(part, RoleName) else written.value(part)
    return value


def _values(written: _Place, options: Sequence[Option[Any]], complaint: str) -> dict[str, Setting]:
    known = {option.id: option for option in options}
    return {name: value.value(known[name]) for name, value in written.named(known, complaint).items()}


def _names(written: _Place) -> dict[str, str]:
    if not isinstance(written.data, dict):
        return _filled(**{ANY_LANGUAGE: written.text(MAX_NAME_LENGTH)})
    names = {}
    for key, value in written.pairs():
        if not _LANGUAGE.fullmatch(language := fold(key.text())):
            raise key.fault("file-bad-language", name=language[:_LONGEST_QUOTE])
        names[language] = value.text(MAX_NAME_LENGTH)
    return _filled(**names)


def _cast(written: _Place, roles: Collection[str]) -> dict[str, int]:
    return _filled(**{role: count.value(_SEATS) for role, count in written.named(roles, "file-unknown-role").items()})

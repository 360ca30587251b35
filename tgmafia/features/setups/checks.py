"""Who may build a setup, and what makes one usable."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any

from tgmafia.engine import MAX_NAME_LENGTH, Pack, Setup, SetupError, SetupPack, cast_fault, read_setup, write_setup
from tgmafia.features.setups import queries
from tgmafia.features.setups.queries import HouseSetup, UnsavedSetup
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import opening
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.table import Table
from tgmafia.telegram.request import Request
from tgmafia.texts import LANGUAGES, Html, Words, clean_name, shorten
from tgmafia.typed_text import fold

MAX_SETUPS = 30
NAME_LENGTH = 24


async def require_builder(request: Request, group: int) -> None:
    """Whoever may open a game may build a setup."""
    runtime = request.runtime
    opening.require_served(runtime, group)
    if not (await runtime.groups.settings(group)).anyone_opens:
        await request.require_admin(group)
    elif await request.member(group, request.user_id) is None:
        raise Denied("denied-setup-members-only")


async def saved_setup(request: Request, group: int, number: str) -> HouseSetup:
    for setup in await queries.of_group(request.runtime.db, group):
        if str(setup.id) == number:
            return setup
    raise Denied("denied-setup-gone")


async def playable_setup(request: Request, group: int, name: str) -> HouseSetup | None:
    return await find_setup(request.runtime, group, name, request.words.language)


async def all_setups(runtime: BaseRuntime, group: int, language: str) -> list[HouseSetup]:
    """The group's own, and then the stock ones."""
    own = [setup for setup in await queries.of_group(runtime.db, group) if setup.pack in runtime.packs]
    return own + [
        HouseSetup(0, Words(language, pack).plain(f"stock-{name}"), pack.id, design=design)
        for pack in runtime.packs.values()
        if isinstance(pack, SetupPack)
        for name, design in pack.kit.setups.items()
    ]


async def find_setup(runtime: BaseRuntime, group: int, name: str, language: str) -> HouseSetup | None:
    """The group's setup of this name as it is now, or else the stock one."""
    packs, saved = runtime.packs, await queries.of_group(runtime.db, group)
    named = (setup for setup in saved if fold(setup.name) == fold(name) and setup.pack in packs)
    playable = (setup for setup in named if not _flaw_of(packs[setup.pack], setup, language))
    return next(playable, None) or stock_setup(packs, language, name)


async def played_again(request: Request, played: Table) -> HouseSetup | None:
    """A finished game's setup as it is now. A group's own may have the name of a stock one."""
    stock = stock_setup(request.runtime.packs, request.words.language, played.setup) if played.setup else None
    if not played.setup or (stock and stock.design == played.own_setup):
        return stock
    found = await playable_setup(request, played.group, played.setup)
    return found if found and found.id else None


def stock_setup(packs: Mapping[str, Pack[Any]], language: str, typed: str) -> HouseSetup | None:
    """By its id, or by its title in any language."""
    for pack in packs.values():
        for name, setup in pack.kit.setups.items() if isinstance(pack, SetupPack) else ():
            titles = {each: Words(each, pack).plain(f"stock-{name}") for each in (*LANGUAGES, language)}
            if _letters(typed) in map(_letters, (name, *titles.values())):
                return HouseSetup(0, titles[language], pack.id, design=setup)
    return None


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))


def installed(request: Request, pack: str) -> Pack[Any]:
    if pack not in request.runtime.packs:
        raise Denied("denied-setup-no-pack")
    return request.runtime.packs[pack]


def flaw(pack: Pack[Any], roles: Sequence[str], language: str) -> Html | None:
    """Why these roles make no game."""
    words = Words(language, pack)
    if not {role.id for role in pack.roles}.issuperset(roles):
        return words("setup-flaw-lost-role")
    if len(roles) not in pack.table_sizes:
        return words("setup-flaw-size", least=pack.table_sizes[0], most=pack.table_sizes[-1])
    reason = pack.unplayable(roles)
    return words(f"unplayable-{reason}") if reason else None


def design_flaw(pack: SetupPack[Any], design: Setup, language: str) -> Html | None:
    """Why this setup makes no game. It is held to the rules of a file, so its file can always be read back."""
    words = Words(language, pack)
    try:
        read_setup(pack, write_setup(design))
    except SetupError as error:
        match error.path:
            case ("casts", int(place)) if fault := cast_fault(pack.with_setup(design), design.casts[place]):
                reason = words.worded(fault)
                return words("setup-flaw-in-cast", number=place + 1, reason=reason) if design.casts[1:] else reason
        return words.worded(error.cause)
    return None


def _flaw_of(pack: Pack[Any], setup: HouseSetup | UnsavedSetup, language: str) -> Html | None:
    if setup.design and isinstance(pack, SetupPack):
        return design_flaw(pack, setup.design, language)
    return flaw(pack, setup.roles, language)


def require_playable(request: Request, setup: HouseSetup | UnsavedSetup) -> None:
    if reason := _flaw_of(installed(request, setup.pack), setup, request.words.language):
        raise Denied("denied-setup-flawed" if setup.design else "denied-setup-unplayable", reason=reason)


def usable_name(typed: str, longest: int = NAME_LENGTH, if_blank: str = "denied-setup-no-name") -> str:
    name = clean_name(typed, length=max(len(typed), 1))
    if not name:
        raise Denied(if_blank)
    if clean_name(name, longest) != name or len(name) > MAX_NAME_LENGTH:
        raise Denied("denied-setup-long-name", limit=longest)
    return name


def free_name(name: str, taken: Iterable[str], longest: int = NAME_LENGTH) -> str:
    """The name, with a number if it is taken."""
    keys = set(map(fold, taken))
    numbered = (f"{shorten(name, longest - 3)} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if fold(each) not in keys)

"""Who may build a setup, and what makes one usable."""

from collections.abc import Sequence
from typing import Any

from tgmafia.engine import Pack, Setup, SetupError, SetupPack, cast_fault, read_setup, write_setup
from tgmafia.features.setups.model import HouseSetup, UnsavedSetup
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import opening
from tgmafia.telegram.request import Request
from tgmafia.texts import Html, Words


async def require_builder(request: Request, group: int) -> None:
    """Whoever may open a game may build a setup."""
    runtime = request.runtime
    opening.require_served(runtime, group)
    if not (await runtime.groups.settings(group)).anyone_opens:
        await request.require_admin(group)
    elif await request.member(group, request.user_id) is None:
        raise Denied("denied-setup-members-only")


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


def flaw_of(pack: Pack[Any], setup: HouseSetup | UnsavedSetup, language: str) -> Html | None:
    if setup.design and isinstance(pack, SetupPack):
        return design_flaw(pack, setup.design, language)
    return flaw(pack, setup.roles, language)


def require_playable(request: Request, setup: HouseSetup | UnsavedSetup) -> None:
    if reason := flaw_of(installed(request, setup.pack), setup, request.words.language):
        raise Denied("denied-setup-flawed" if setup.design else "denied-setup-unplayable", reason=reason)

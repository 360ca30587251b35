"""Who may build a setup, and what makes one usable."""

from collections.abc import Sequence
from typing import Any

from tgmafia.engine import Pack
from tgmafia.features.setups import queries
from tgmafia.features.setups.queries import Setup
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.request import Request
from tgmafia.texts import Html, Words, clean_name
from tgmafia.typed_text import fold

# Each is a button in every lobby.
MAX_SETUPS = 6
NAME_LENGTH = 24


async def require_builder(request: Request, group: int) -> None:
    """Whoever may open a game may build a setup."""
    runtime = request.runtime
    chat_id, allowed = runtime.groups.chat_of(group), runtime.settings.allowed_chats
    if allowed and group not in allowed and chat_id not in allowed:
        raise Denied("denied-not-served", chat=str(chat_id))
    if not (await runtime.groups.settings(group)).anyone_opens:
        await request.require_admin(group)
    elif await request.member(group, request.user_id) is None:
        raise Denied("denied-setup-members-only")


async def saved_setup(request: Request, group: int, number: str) -> Setup:
    for setup in await queries.of_group(request.runtime.db, group):
        if str(setup.id) == number:
            return setup
    raise Denied("denied-setup-gone")


async def playable_setup(request: Request, group: int, name: str) -> Setup | None:
    """The group's setup of this name, as it is now."""
    packs, saved = request.runtime.packs, await queries.of_group(request.runtime.db, group)
    named = (setup for setup in saved if fold(setup.name) == fold(name) and setup.pack in packs)
    return next((setup for setup in named if not flaw(packs[setup.pack], setup.roles, request.words.language)), None)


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


def require_playable(request: Request, pack: str, roles: Sequence[str]) -> None:
    if reason := flaw(installed(request, pack), roles, request.words.language):
        raise Denied("denied-setup-unplayable", reason=reason)


def usable_name(typed: str) -> str:
    name = clean_name(typed, length=max(len(typed), 1))
    if not name:
        raise Denied("denied-setup-no-name")
    if clean_name(name, NAME_LENGTH) != name:
        raise Denied("denied-setup-long-name", limit=NAME_LENGTH)
    return name

"""Keeping a setup for a group."""

from msgspec.structs import replace

from tgmafia.features.setups import queries
from tgmafia.features.setups.buttons import DesignTap, Step
from tgmafia.features.setups.checks import require_playable
from tgmafia.features.setups.lobbies import refresh_lobbies
from tgmafia.features.setups.model import HouseSetup, UnsavedSetup
from tgmafia.features.setups.names import NAME_LENGTH, free_name, usable_name
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Keyboard, button
from tgmafia.telegram.request import Request
from tgmafia.texts import Words, clean_name, paragraphs, show_name
from tgmafia.typed_text import fold

MAX_SETUPS = 30


async def save(request: Request, unsaved: UnsavedSetup, typed: str, *, in_place: bool = False) -> None:
    """The user's draft, in place of the group's setup of that name if there is one."""
    name = usable_name(typed)
    require_playable(request, unsaved)
    saved = await queries.of_group(request.runtime.db, unsaved.group)
    old = next((setup for setup in saved if fold(setup.name) == fold(name)), None)
    if old and not await request.is_admin(unsaved.group):
        raise Denied("denied-setup-name-taken")
    if not old:
        _require_room(saved)
    opened_as = unsaved.design.name if unsaved.design else ""
    unsaved = replace(_named(unsaved, name).with_no_question(), is_changed=False)
    # He may have typed the name of another setup without knowing of it.
    overwritten = old if old and old.design and fold(opened_as) != fold(name) and not unsaved.is_saved_as(old) else None
    if overwritten:
        unsaved = unsaved.setting_aside(overwritten.draft)
    queries.save(request.transaction, unsaved, name, fold(name))
    queries.keep_unsaved(request.transaction, request.user_id, unsaved)
    text = paragraphs(
        request.words("setup-replaced" if old else "setup-saved", name=show_name(name), group=show_name(unsaved.title)),
        request.words("setup-old-set-aside") if overwritten else None,
    )
    rows = _what_next(request.words, unsaved) if unsaved.design and request.is_private else []
    (request.edit if in_place else request.reply)(text, rows)
    await refresh_lobbies(request, unsaved.group)


async def offered_name(request: Request, unsaved: UnsavedSetup) -> str:
    """Only a setup that has a name already is offered one that replaces another."""
    if unsaved.design and (name := clean_name(unsaved.design.name, NAME_LENGTH)):
        return name
    taken = [setup.name for setup in await queries.of_group(request.runtime.db, unsaved.group)]
    return free_name(request.words.plain("setup-default-name"), taken)


async def adopt(request: Request, group: int, title: str, given: HouseSetup) -> None:
    """A setup from elsewhere, which never replaces one of the group's."""
    require_playable(request, given)
    unsaved = UnsavedSetup(group, title, given.pack, given.roles, design=given.design)
    saved = await queries.of_group(request.runtime.db, group)
    if same := next((setup for setup in saved if _named(unsaved, setup.name).is_saved_as(setup)), None):
        request.reply(request.words("setup-already-here", name=show_name(same.name), group=show_name(title)))
        return
    _require_room(saved)
    wanted = clean_name(given.name, NAME_LENGTH) or request.words.plain("setup-default-name")
    name = free_name(wanted, [setup.name for setup in saved])
    queries.save(request.transaction, _named(unsaved, name), name, fold(name))
    request.reply(request.words("setup-saved", name=show_name(name), group=show_name(title)))
    await refresh_lobbies(request, group)


def _require_room(saved: list[HouseSetup]) -> None:
    if len(saved) >= MAX_SETUPS:
        raise Denied("denied-setup-too-many", limit=MAX_SETUPS)


def _named(unsaved: UnsavedSetup, name: str) -> UnsavedSetup:
    return replace(unsaved, design=unsaved.design and replace(unsaved.design, name=name))


def _what_next(words: Words, unsaved: UnsavedSetup) -> Keyboard:
    steps = {"setup-button-share": Step.SHARE, "design-button-file": Step.FILE, "button-change": Step.HOME}
    share, file, change = (
        button(words.plain(key), DesignTap(edition=unsaved.edition, step=step, cast=unsaved.cast))
        for key, step in steps.items()
    )
    return [[share, file], [change]]

"""The buttons of a group's list of setups: opening, starting and deleting one."""

from typing import Any

from msgspec.structs import replace

from tgmafia.engine import Pack, SetupPack, whole_number
from tgmafia.features.setups import counting, queries, starts, views
from tgmafia.features.setups.balance_queue import BalanceQueue
from tgmafia.features.setups.buttons import Act, BuilderTap
from tgmafia.features.setups.checks import installed, require_builder, require_playable
from tgmafia.features.setups.designer.editor import one_of
from tgmafia.features.setups.designer.handlers import show_draft
from tgmafia.features.setups.finding import saved_setup
from tgmafia.features.setups.lobbies import refresh_lobbies
from tgmafia.features.setups.model import Draft, UnsavedSetup
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.request import Request


async def builder_tap(balance_queue: BalanceQueue, _: object, request: Request, callback_data: BuilderTap) -> None:
    act, choice = callback_data.act, callback_data.choice
    unsaved = await queries.unsaved_of(request.runtime.db, request.user_id)
    if not request.is_private or unsaved is None or unsaved.group != callback_data.group:
        raise Denied("denied-setup-outdated")
    await require_builder(request, unsaved.group)
    if act is Act.LIST:
        saved = await queries.of_group(request.runtime.db, unsaved.group)
        request.edit(*views.saved_list(request, unsaved, saved, whole_number(choice) or 0))
    elif act in (Act.ASK_TO_DELETE, Act.DELETE):
        await _delete(request, unsaved, choice, confirmed=act is Act.DELETE)
    elif act is Act.NEW:
        await _new(request, unsaved, installed(request, choice))
    elif act is Act.START:
        await _start(request, unsaved, choice)
    elif act is Act.OPEN:
        await _open(request, unsaved, choice)
    elif act is Act.RESUME:
        request.edit(*await show_draft(request, unsaved.with_no_question()))
    elif act is Act.BRING_BACK:
        await _bring_back(request, unsaved, choice)
    else:
        await counting.take_tap(balance_queue, request, unsaved, callback_data)


async def _new(request: Request, unsaved: UnsavedSetup, pack: Pack[Any]) -> None:
    if isinstance(pack, SetupPack):
        request.edit(*starts.stock_list(pack, request.words.language, unsaved.group))
    else:
        cast = pack.cast(pack.table_sizes[0], pack.default_options)
        await _switch(request, unsaved, Draft(pack.id, tuple(cast)))


async def _start(request: Request, unsaved: UnsavedSetup, choice: str) -> None:
    pack_id, name, size, *_ = f"{choice}//".split("/")
    pack = installed(request, pack_id)
    if not isinstance(pack, SetupPack) or name not in pack.kit.setups:
        raise Denied("denied-setup-outdated")
    stock = pack.kit.setups[name]
    if len(stock.sizes) > 1 and not size:
        request.edit(*starts.size_question(pack, request.words.language, unsaved.group, name))
    else:
        await _switch(request, unsaved, Draft(pack.id, design=starts.for_size(stock, size)))


async def _open(request: Request, unsaved: UnsavedSetup, number: str) -> None:
    setup = await saved_setup(request, unsaved.group, number)
    if setup.design:
        # One that has lost a role or a part to a change in the pack cannot be drawn.
        require_playable(request, setup)
    await _switch(request, unsaved, setup.draft)


async def _bring_back(request: Request, unsaved: UnsavedSetup, token: str) -> None:
    draft = one_of({draft.token: draft for draft in unsaved.set_aside}, token)
    others = tuple(each for each in unsaved.set_aside if each != draft)
    await _switch(request, replace(unsaved, set_aside=others), draft, is_changed=True)


async def _switch(request: Request, old: UnsavedSetup, draft: Draft, *, is_changed: bool = False) -> None:
    unsaved = replace(old.starting(draft), is_changed=is_changed)
    screen = await show_draft(request, unsaved) if draft.design else counting.show_cast(request, unsaved)
    request.edit(*views.telling_of_draft(request, old, screen))


async def _delete(request: Request, unsaved: UnsavedSetup, number: str, *, confirmed: bool) -> None:
    await request.require_admin(unsaved.group)
    setup = await saved_setup(request, unsaved.group, number)
    if not confirmed:
        request.edit(*views.deletion(request.words, unsaved, setup))
        return
    queries.delete(request.transaction, setup)
    left = [other for other in await queries.of_group(request.runtime.db, unsaved.group) if other != setup]
    request.edit(*views.saved_list(request, unsaved, left))
    await refresh_lobbies(request, unsaved.group)

"""The buttons of a group's list of setups, and those on which a host counts out a cast of a pack's own roles."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from tgmafia.engine import Pack, SetupPack, whole_number
from tgmafia.features.setups import queries, sharing, starts, views
from tgmafia.features.setups.balance_queue import BalanceQueue
from tgmafia.features.setups.buttons import Act, BuilderTap
from tgmafia.features.setups.checks import installed, require_builder, require_playable, saved_setup
from tgmafia.features.setups.designer.handlers import show_draft
from tgmafia.features.setups.lobbies import refresh_lobbies
from tgmafia.features.setups.queries import UnsavedSetup
from tgmafia.hosting.denied import Denied
from tgmafia.simulation import Plan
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
        _new(request, unsaved, installed(request, choice))
    elif act is Act.START:
        await _start(request, unsaved, choice)
    elif act is Act.OPEN:
        await _open(request, unsaved, choice)
    elif act is Act.RESUME:
        request.edit(*await show_draft(request, unsaved.with_no_question()))
    elif not unsaved.pack or unsaved.design or unsaved.message not in (0, request.message_id):
        raise Denied("denied-setup-outdated")
    elif act in (Act.ADD, Act.REMOVE):
        _count(request, unsaved, choice, 1 if act is Act.ADD else -1)
    else:
        await _use(balance_queue, request, unsaved, act)


def _new(request: Request, unsaved: UnsavedSetup, pack: Pack[Any]) -> None:
    if isinstance(pack, SetupPack):
        request.edit(*starts.stock_list(pack, request.words.language, unsaved.group))
    else:
        _show(request, unsaved.starting(pack.id), pack, pack.cast(pack.table_sizes[0], pack.default_options))


async def _start(request: Request, unsaved: UnsavedSetup, choice: str) -> None:
    pack_id, name, size, *_ = f"{choice}//".split("/")
    pack = installed(request, pack_id)
    if not isinstance(pack, SetupPack) or name not in pack.kit.setups:
        raise Denied("denied-setup-outdated")
    stock = pack.kit.setups[name]
    if len(stock.sizes) > 1 and not size:
        request.edit(*starts.size_question(pack, request.words.language, unsaved.group, name))
    else:
        request.edit(*await show_draft(request, unsaved.starting(pack.id, design=starts.for_size(stock, size))))


async def _open(request: Request, unsaved: UnsavedSetup, number: str) -> None:
    setup = await saved_setup(request, unsaved.group, number)
    pack, draft = installed(request, setup.pack), unsaved.starting(setup.pack, design=setup.design)
    if setup.design:
        # One that has lost a role or a part to a change in the pack cannot be drawn.
        require_playable(request, setup)
        request.edit(*await show_draft(request, draft))
    else:
        _show(request, draft, pack, setup.roles)


def _count(request: Request, unsaved: UnsavedSetup, role: str, more: int) -> None:
    pack, counts = installed(request, unsaved.pack), Counter(unsaved.roles)
    if all(role != known.id for known in pack.roles):
        raise Denied("denied-setup-outdated")
    if len(unsaved.roles) + more > pack.table_sizes[-1]:
        raise Denied("denied-setup-full", most=pack.table_sizes[-1])
    counts[role] += more
    _show(request, unsaved, pack, counts.elements())


def _show(request: Request, unsaved: UnsavedSetup, pack: Pack[Any], roles: Iterable[str]) -> None:
    counts = Counter(roles)
    cast = tuple(role.id for role in pack.roles for _ in range(counts[role.id]))
    unsaved = replace(unsaved, roles=cast, message=request.message_id or 0)
    queries.keep_unsaved(request.transaction, request.user_id, unsaved)
    request.edit(*views.builder(pack, request.words.language, unsaved))


async def _use(balance_queue: BalanceQueue, request: Request, unsaved: UnsavedSetup, act: Act) -> None:
    """What only a playable cast is good for."""
    require_playable(request, unsaved)
    if act is Act.SAVE:
        asked = replace(unsaved, name_asked_at=request.runtime.clock.now())
        queries.keep_unsaved(request.transaction, request.user_id, asked)
        request.reply(request.words("setup-how-to-save"), merge_key="how-to-save")
    elif act is Act.SHARE:
        await sharing.give_link(request, unsaved)
    else:
        options = dict((await request.runtime.groups.settings(unsaved.group)).options.get(unsaved.pack, {}))
        balance_queue.ask(request.user_id, request.words.language, Plan(unsaved.pack, unsaved.roles, options=options))
        request.toast(request.words.plain("setup-weighing"))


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

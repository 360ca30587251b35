"""The screen on which a host counts out a cast of a pack's own roles."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from tgmafia.engine import Pack
from tgmafia.features.setups import describing, queries, sharing
from tgmafia.features.setups.balance_queue import BalanceQueue
from tgmafia.features.setups.buttons import Act, BuilderTap
from tgmafia.features.setups.checks import flaw, installed, require_playable
from tgmafia.features.setups.model import UnsavedSetup
from tgmafia.features.setups.views import builder_button
from tgmafia.hosting.denied import Denied
from tgmafia.simulation import Plan
from tgmafia.telegram.keyboards import Screen, keyboard
from tgmafia.telegram.request import Request
from tgmafia.texts import Narrator, paragraphs, plain, show_name


async def take_tap(balance_queue: BalanceQueue, request: Request, unsaved: UnsavedSetup, tap: BuilderTap) -> None:
    if not unsaved.pack or unsaved.design or unsaved.message not in (0, request.message_id):
        raise Denied("denied-setup-outdated")
    if tap.act in (Act.ADD, Act.REMOVE):
        _count(request, unsaved, tap.choice, 1 if tap.act is Act.ADD else -1)
    else:
        await _use(balance_queue, request, unsaved, tap.act)


def show_cast(request: Request, unsaved: UnsavedSetup) -> Screen:
    """Keeps it as the user's draft, and gives its screen."""
    pack, counts = installed(request, unsaved.pack), Counter(unsaved.roles)
    cast = tuple(role.id for role in pack.roles for _ in range(counts[role.id]))
    unsaved = replace(unsaved, roles=cast, message=request.message_id or 0)
    queries.keep_unsaved(request.transaction, request.user_id, unsaved)
    return _screen(pack, request.words.language, unsaved)


def _count(request: Request, unsaved: UnsavedSetup, role: str, more: int) -> None:
    pack, counts = installed(request, unsaved.pack), Counter(unsaved.roles)
    if all(role != known.id for known in pack.roles):
        raise Denied("denied-setup-outdated")
    if len(unsaved.roles) + more > pack.table_sizes[-1]:
        raise Denied("denied-setup-full", most=pack.table_sizes[-1])
    counts[role] += more
    request.edit(*show_cast(request, replace(unsaved, roles=tuple(counts.elements()), is_changed=True)))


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


def _screen(pack: Pack[Any], language: str, unsaved: UnsavedSetup) -> Screen:
    narrator = Narrator(pack, language)
    words, counts, reason = narrator.words, Counter(unsaved.roles), flaw(pack, unsaved.roles, language)
    text = paragraphs(
        words("setup-builder", pack=words("pack"), group=show_name(unsaved.title)),
        describing.seats_line(narrator, unsaved.roles),
        words("denied-setup-unplayable", reason=reason) if reason else words("setup-builder-hint"),
    )
    rows = (
        [
            builder_button(unsaved, f"+ {plain(narrator.role(role.id))}", Act.ADD, role.id),
            builder_button(unsaved, f"− ({counts[role.id]})", Act.REMOVE, role.id),
        ]
        for role in pack.roles
    )
    balance = builder_button(unsaved, words.plain("setup-button-balance"), Act.BALANCE, style="primary")
    save = builder_button(unsaved, words.plain("setup-button-save"), Act.SAVE, style="success")
    share = builder_button(unsaved, words.plain("setup-button-share"), Act.SHARE)
    return text, keyboard(
        *rows, [balance, save], [builder_button(unsaved, words.plain("button-back"), Act.LIST), share]
    )

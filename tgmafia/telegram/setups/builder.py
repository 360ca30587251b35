"""The buttons on which a host puts a cast together."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from tgmafia.engine import Pack
from tgmafia.hosting.denied import Denied
from tgmafia.simulation import Plan
from tgmafia.storage import setups
from tgmafia.storage.setups import SetupDraft
from tgmafia.telegram.setups import screens
from tgmafia.telegram.setups.checks import installed, require_builder, require_playable, saved_setup
from tgmafia.telegram.setups.lobbies import refresh_lobbies
from tgmafia.telegram.setups.scales import Scales
from tgmafia.telegram.setups.taps import Act, BuilderTap
from tgmafia.telegram.visit import Visit


async def builder_tap(scales: Scales, _: object, visit: Visit, callback_data: BuilderTap) -> None:
    act, choice = callback_data.act, callback_data.choice
    draft = await setups.draft_of(visit.venue.db, visit.user_id)
    if not visit.is_private or draft is None or draft.group != callback_data.group:
        raise Denied("denied-setup-outdated")
    await require_builder(visit, draft.group)
    if act is Act.SHELF:
        visit.edit(*screens.shelf(visit, draft, await setups.of_group(visit.venue.db, draft.group)))
    elif act in (Act.ASK_TO_DELETE, Act.DELETE):
        await _delete(visit, draft, choice, confirmed=act is Act.DELETE)
    elif act is Act.NEW:
        pack = installed(visit, choice)
        _show(visit, draft, pack, pack.cast(pack.table_sizes[0], pack.default_options))
    elif act is Act.OPEN:
        setup = await saved_setup(visit, draft.group, choice)
        _show(visit, draft, installed(visit, setup.pack), setup.roles)
    elif not draft.pack:
        raise Denied("denied-setup-outdated")
    elif act in (Act.ADD, Act.REMOVE):
        _count(visit, draft, choice, 1 if act is Act.ADD else -1)
    else:
        require_playable(visit, draft.pack, draft.roles)
        if act is Act.SAVE:
            visit.reply(visit.words("setup-how-to-save"), slot="how-to-save")
        else:
            await _weigh(scales, visit, draft)


def _count(visit: Visit, draft: SetupDraft, role: str, more: int) -> None:
    pack, counts = installed(visit, draft.pack), Counter(draft.roles)
    if all(role != known.id for known in pack.roles):
        raise Denied("denied-setup-outdated")
    if len(draft.roles) + more > pack.table_sizes[-1]:
        raise Denied("denied-setup-full", most=pack.table_sizes[-1])
    counts[role] += more
    _show(visit, draft, pack, counts.elements())


def _show(visit: Visit, draft: SetupDraft, pack: Pack[Any], roles: Iterable[str]) -> None:
    counts = Counter(roles)
    draft = replace(draft, pack=pack.id, roles=tuple(role.id for role in pack.roles for _ in range(counts[role.id])))
    setups.keep_draft(visit.work, visit.user_id, draft)
    visit.edit(*screens.builder(pack, visit.words.language, draft))


async def _weigh(scales: Scales, visit: Visit, draft: SetupDraft) -> None:
    options = (await visit.venue.groups.settings(draft.group)).options.get(draft.pack, {})
    scales.ask(visit.user_id, visit.words.language, Plan(draft.pack, draft.roles, options=dict(options)))
    visit.toast(visit.words.plain("setup-weighing"))


async def _delete(visit: Visit, draft: SetupDraft, number: str, *, confirmed: bool) -> None:
    await visit.require_admin(draft.group)
    setup = await saved_setup(visit, draft.group, number)
    if not confirmed:
        visit.edit(*screens.deletion(visit.words, draft, setup))
        return
    setups.delete(visit.work, setup)
    left = [other for other in await setups.of_group(visit.venue.db, draft.group) if other != setup]
    visit.edit(*screens.shelf(visit, draft, left))
    await refresh_lobbies(visit, draft.group)

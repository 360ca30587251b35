"""Changing a group's settings, and bringing the change to its open tables."""

from collections.abc import Callable

from tgmafia.hosting.chats.groups import GroupSettings
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.play.new_settings import apply_settings
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.tables.registry import Tables
from tgmafia.storage import Transaction
from tgmafia.texts import Words

SettingsChange = Callable[[GroupSettings], GroupSettings]
"""It names the new value outright, so that making it twice does no harm."""


async def change_settings(tables: Tables, group: int, edit: SettingsChange, language: str) -> None:
    """A refusal is worded in `language`.

    The group and each of its tables are committed in turn, ahead of the update that asked for it. After a crash in
    between, that update is handled again and finishes the job.
    """
    runtime = tables.runtime
    async with runtime.groups.lock(group):
        old = await runtime.groups.settings(group)
        new = edit(old)
        _check_options(runtime, old, new, language)
        _check_table_size(tables, group, old, new, language)
        if not new.closing_hours:
            raise Denied("settings-no-closing-hour")
        transaction = Transaction()
        runtime.groups.save(transaction, group, new)
        await runtime.db.commit(transaction)
        await apply_settings(tables, group, new)


def default_pack(runtime: BaseRuntime, settings: GroupSettings) -> str:
    return settings.pack if settings.pack and settings.pack in runtime.packs else runtime.settings.default_pack


def _check_options(runtime: BaseRuntime, old: GroupSettings, new: GroupSettings, language: str) -> None:
    for name, pack in runtime.packs.items():
        chosen = new.options.get(name, {})
        if chosen != old.options.get(name, {}) and (reason := pack.conflict(pack.default_options | chosen)):
            raise Denied("settings-conflict", reason=Words(language, pack)(f"conflict-{reason}"))


def _check_table_size(tables: Tables, group: int, old: GroupSettings, new: GroupSettings, language: str) -> None:
    if (new.pack, new.max_players) == (old.pack, old.max_players):
        return
    pack = tables.runtime.packs[default_pack(tables.runtime, new)]
    if new.max_players < pack.table_sizes[0]:
        title = Words(language, pack)("pack")
        raise Denied("settings-table-too-small", pack=title, least=pack.table_sizes[0], size=new.max_players)
    joined = max((len(table.humans) for table in tables.in_group(group) if table.in_lobby), default=0)
    if new.max_players < min(joined, old.max_players):
        raise Denied("settings-table-taken", joined=joined)

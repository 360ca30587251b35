"""Changing a group's settings, and bringing the change to its open tables."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from tgmafia.hosting import lobby, pace, schedule
from tgmafia.hosting.change import Change
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.groups import GroupSettings
from tgmafia.hosting.table import Alarm
from tgmafia.hosting.tables import Tables
from tgmafia.hosting.venue import Venue
from tgmafia.storage import Work
from tgmafia.texts import Words

Amendment = Callable[[GroupSettings], GroupSettings]
"""It names the new value outright, so that making it twice does no harm."""


async def amend(tables: Tables, group: int, amendment: Amendment, language: str) -> None:
    """A refusal is worded in `language`.

    The group and each of its tables are committed in turn, ahead of the update that asked for it. After a crash in
    between, that update is handled again and finishes the job.
    """
    venue = tables.venue
    async with venue.groups.lock(group):
        old = await venue.groups.settings(group)
        new = amendment(old)
        _check_options(venue, old, new, language)
        _check_table_size(tables, group, old, new, language)
        if not new.closing_hours:
            raise Denied("settings-no-closing-hour")
        work = Work()
        venue.groups.save(work, group, new)
        await venue.db.commit(work)
        for table in tables.in_group(group):
            # It may have ended meanwhile.
            with suppress(Denied):
                async with tables.change(table.id) as change:
                    (_update_lobby if change.table.in_lobby else _update_game)(change, new)


def default_pack(venue: Venue, settings: GroupSettings) -> str:
    return settings.pack if settings.pack and settings.pack in venue.packs else venue.settings.default_pack


def _check_options(venue: Venue, old: GroupSettings, new: GroupSettings, language: str) -> None:
    for name, pack in venue.packs.items():
        chosen = new.options.get(name, {})
        if chosen != old.options.get(name, {}) and (reason := pack.conflict(pack.default_options | chosen)):
            raise Denied("settings-conflict", reason=Words(language, pack)(f"conflict-{reason}"))


def _check_table_size(tables: Tables, group: int, old: GroupSettings, new: GroupSettings, language: str) -> None:
    if (new.pack, new.max_players) == (old.pack, old.max_players):
        return
    pack = tables.venue.packs[default_pack(tables.venue, new)]
    if new.max_players < pack.table_sizes[0]:
        title = Words(language, pack)("pack")
        raise Denied("settings-table-too-small", pack=title, least=pack.table_sizes[0], size=new.max_players)
    joined = max((len(table.humans) for table in tables.in_group(group) if table.in_lobby), default=0)
    if new.max_players < min(joined, old.max_players):
        raise Denied("settings-table-taken", joined=joined)


def _update_lobby(change: Change, settings: GroupSettings) -> None:
    table = change.table
    old_length = pace.lobby_length(table)
    table.settings, table.language = settings, settings.language or table.language
    if table.deadline and (longer := pace.lobby_length(table) - old_length):
        earliest = min(table.deadline, change.now + change.scaled(pace.fair_time(table, None)))
        table.alarms[Alarm.DEADLINE] = max(table.deadline + change.scaled(longer), earliest)
    if len(table.humans) <= lobby.sizes(table, change.pack)[-1] < len(table.occupants):
        # Choosing the same rules again sends away the computer players who no longer fit.
        lobby.choose_pack(change, table.pack, setup=table.setup, cast=table.cast)
    change.show_lobby()


def _update_game(change: Change, settings: GroupSettings) -> None:
    table = change.table
    table.settings = replace(
        table.settings,
        language=settings.language,
        silence_out=settings.silence_out,
        silence_asleep=settings.silence_asleep,
        silence_out_of_turn=settings.silence_out_of_turn,
        silence_onlookers=settings.silence_onlookers,
    )
    if settings.language and settings.language != table.language:
        table.language = settings.language
        schedule.show_times(change)

"""What an open table takes over when its group's settings change."""

from contextlib import suppress

from msgspec.structs import replace

from tgmafia.hosting.chats.groups import GroupSettings
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import lobby
from tgmafia.hosting.table import Alarm
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.tables.registry import Tables
from tgmafia.hosting.timing import pace, schedule
from tgmafia.texts import NO_THEME


async def apply_settings(tables: Tables, group: int, settings: GroupSettings) -> None:
    for table in tables.in_group(group):
        # It may have ended meanwhile.
        with suppress(Denied):
            async with tables.change(table.id) as change:
                (_update_lobby if change.table.in_lobby else _update_game)(change, settings)


def _update_lobby(change: Change, settings: GroupSettings) -> None:
    table = change.table
    old_length = pace.lobby_length(table)
    table.settings, table.language = settings, settings.language or table.language
    if table.deadline and (longer := pace.lobby_length(table) - old_length):
        earliest = min(table.deadline, change.now + change.scaled(pace.fair_time(table, None)))
        table.alarms[Alarm.DEADLINE] = max(table.deadline + change.scaled(longer), earliest)
    if len(table.humans) <= lobby.sizes(table, change.pack)[-1] < len(table.occupants):
        # Choosing the same rules again sends away the computer players who no longer fit.
        lobby.choose_pack(change, table.pack, setup=table.setup, cast=table.cast, own_setup=table.own_setup)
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
        mute_everyone=settings.mute_everyone,
        atmosphere=settings.atmosphere,
    )
    # A running game takes no new words, since their author might know its secrets. It can only lose its theme.
    if settings.theme == NO_THEME != table.settings.theme:
        table.settings = replace(table.settings, theme=NO_THEME)
        change.show_status()
    if settings.language and settings.language != table.language:
        table.language = settings.language
        schedule.show_times(change)

"""The whole menu, for one group's settings as they stand."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from tgmafia.features.settings.changes import default_pack
from tgmafia.features.settings.entries import Entry, Field, Section
from tgmafia.features.settings.pack_entries import duration, options_section, phases_section
from tgmafia.features.settings.time_zones import REGIONS, city_of, name_of
from tgmafia.hosting.chats.groups import Atmosphere, GroupSettings, Pace
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.texts import LANGUAGES, Words, lines

_LOBBY_SECONDS = (60, 90, 120, 180, 300, 600, 900, 1800)
_LOBBY_DAYS = (1, 2, 3, 5, 7, 14)
_SLOW_HOURS = (1, 2, 3, 4, 6, 8, 12, 24)


class SettingsMenu:
    def __init__(self, runtime: BaseRuntime, settings: GroupSettings, language: str) -> None:
        """`language` serves until the group has chosen one."""
        self._runtime, self._settings = runtime, settings
        self.words = Words(settings.language or language)
        sections = (self._time_zone(), self._games(), self._timing(), self._silence(), self._rules())
        entries = [self._language(), *(each for each in sections if each.entries)]
        about = lines(self.words("settings-title.about"), self.words.note)
        self.root = self._section("settings-title", entries, about=about)

    def _language(self) -> Field:
        return self._field(
            "language",
            "settings-language",
            value=self.words.language,
            values=LANGUAGES,
            label=lambda language: Words(language).plain("language-name"),
        )

    def _time_zone(self) -> Section:
        words, zone = self.words, self._settings.time_zone
        regions = [
            self._field(
                "time_zone",
                f"settings-region-{region}",
                values=zones,
                label=lambda each: city_of(each, words.language),
                columns=3,
            )
            for region, zones in REGIONS.items()
        ]
        now = datetime.fromtimestamp(self._runtime.clock.now(), ZoneInfo(zone))
        about = words("settings-zone.about", zone=zone, time=f"{now:%H:%M}")
        return self._section("settings-zone", regions, about=about, summary=city_of(zone, words.language), columns=2)

    def _games(self) -> Section:
        words, packs = self.words, self._runtime.packs
        sizes = [pack.table_sizes for pack in packs.values()]
        most = max(GroupSettings().max_players, *(each[-1] for each in sizes))
        entries = [
            self._field(
                "pack",
                "settings-pack",
                value=default_pack(self._runtime, self._settings),
                values=list(packs),
                label=lambda name: Words(words.language, packs[name]).plain("pack"),
            ),
            self._field("pace", "settings-pace", values=list(Pace), label=lambda pace: words.plain(f"pace-{pace}")),
            self._field(
                "max_players", "settings-size", values=range(min(each[0] for each in sizes), most + 1), columns=6
            ),
            self._field(
                "atmosphere",
                "settings-atmosphere",
                values=list(Atmosphere),
                label=lambda level: words.plain(f"settings-atmosphere.{level}"),
            ),
            self._field("anyone_opens", "settings-anyone-opens"),
            self._field("early_night", "settings-early-night"),
            self._field("early_vote", "settings-early-vote"),
            self._field("remove_idle", "settings-remove-idle"),
            self._field("practice_counts", "settings-practice-counts"),
        ]
        return self._section("settings-games", entries)

    def _timing(self) -> Section:
        words = self.words
        live_lobby = self._field(
            "lobby_seconds", "settings-lobby", values=_LOBBY_SECONDS, label=lambda n: duration(words, n), columns=4
        )
        phases = [phases_section(self._settings, pack, words.language) for pack in self._runtime.packs.values()]
        entries = [
            self._section("settings-live", [live_lobby, *phases]),
            self._counted("slow_hours", "settings-slow", _SLOW_HOURS, "settings-hours"),
            self._closing_hours(),
            self._counted("lobby_days", "settings-long-lobby", _LOBBY_DAYS, "settings-days"),
        ]
        return self._section("settings-timing", entries)

    def _closing_hours(self) -> Section:
        settings = self._settings

        def switch(hour: int) -> Field:
            others = set(settings.closing_hours) - {hour}
            return Field(
                name=f"closing/{hour}",
                title=f"{hour:02}:00",
                value=hour in settings.closing_hours,
                put=lambda is_on: replace(settings, closing_hours=tuple(sorted(others | {hour} if is_on else others))),
            )

        return self._section(
            "settings-daily",
            [switch(hour) for hour in range(24)],
            about=self.words("settings-daily.about", zone=name_of(settings.time_zone)),
            summary=", ".join(f"{hour:02}:00" for hour in settings.closing_hours),
            columns=4,
        )

    def _silence(self) -> Section:
        entries = [
            self._field("silence_out", "settings-silence-out"),
            self._field("silence_asleep", "settings-silence-asleep"),
            self._field("silence_out_of_turn", "settings-silence-out-of-turn"),
            self._field("silence_onlookers", "settings-silence-onlookers"),
            self._field("mute_everyone", "settings-mute-everyone"),
        ]
        return self._section("settings-silence", entries)

    def _rules(self) -> Section:
        sections = (options_section(self._settings, pack, self.words.language) for pack in self._runtime.packs.values())
        return self._section("settings-rules", [section for section in sections if section.entries])

    def _counted(self, field: str, key: str, values: Sequence[int], unit: str) -> Field:
        return self._field(
            field, key, values=values, label=lambda count: self.words.plain(unit, count=count), columns=3
        )

    def _field(self, field: str, key: str, **details: Any) -> Field:
        """For one field of the settings, titled by the text `key`."""
        details.setdefault("value", getattr(self._settings, field))
        return Field(
            name=key,
            title=self.words.plain(key),
            about=self.words.optional(f"{key}.about"),
            put=lambda value: replace(self._settings, **{field: value}),
            **details,
        )

    def _section(self, key: str, entries: Sequence[Entry], about: str = "", **details: Any) -> Section:
        # A switch has no page, so its section explains it.
        switches = (entry.about for entry in entries if isinstance(entry, Field) and entry.is_switch)
        about = lines(about or self.words.optional(f"{key}.about"), *switches)
        return Section(name=key, title=self.words.plain(key), about=about, entries=entries, **details)

"""The fields that are built from what a pack declares."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from tgmafia.engine import Chance, OneOf, Option, Pack, Phase, Setting, Whole
from tgmafia.features.settings.entries import Field, Section
from tgmafia.hosting.chats.groups import GroupSettings
from tgmafia.texts import Words

_PHASE_SECONDS = (15, 20, 30, 45, 60, 90, 120, 180, 240, 300, 420, 600)
_CHANCES = tuple(percent / 100 for percent in range(0, 101, 5))


def duration(words: Words, seconds: Setting) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return words.plain("settings-seconds", count=seconds) if rest else words.plain("settings-minutes", count=minutes)


def options_section(settings: GroupSettings, pack: Pack[Any], language: str) -> Section:
    words = Words(language, pack)
    fields = [_option_field(settings, pack, option, words) for option in pack.options if option.in_menu]
    return Section(name=f"options/{pack.id}", title=words.plain("pack"), entries=fields)


def phases_section(settings: GroupSettings, pack: Pack[Any], language: str) -> Section:
    words = Words(language, pack)
    fields = [_phase_field(settings, pack, phase, words) for phase in pack.phases]
    return Section(name=f"phases/{pack.id}", title=words.plain("pack"), about=words("settings-phases"), entries=fields)


def _option_field(settings: GroupSettings, pack: Pack[Any], option: Option[Any], words: Words) -> Field:
    chosen = settings.options.get(pack.id, {})
    values, label, columns = _scale(option, words)
    return Field(
        name=f"options/{pack.id}/{option.id}",
        title=words.plain(f"option-{option.id}"),
        value=chosen.get(option.id, option.default),
        put=lambda value: replace(settings, options=settings.options | {pack.id: chosen | {option.id: value}}),
        values=values,
        label=label,
        columns=columns,
    )


def _scale(option: Option[Any], words: Words) -> tuple[Sequence[Setting], Callable[[Setting], str], int]:
    """An option's values, how each is labelled, and how many go in a row."""
    match option:
        case OneOf():
            return option.choices, lambda choice: words.plain(f"option-{option.id}.{choice}"), 1
        case Whole():
            return range(option.least, option.most + 1), str, 5
        case Chance():
            return sorted({*_CHANCES, option.default}), lambda chance: f"{float(chance) * 100:g}%", 4
    return (False, True), str, 1


def _phase_field(settings: GroupSettings, pack: Pack[Any], phase: Phase, words: Words) -> Field:
    chosen = settings.phase_seconds.get(pack.id, {})
    return Field(
        name=f"phases/{pack.id}/{phase.id}",
        title=words.plain(f"phase-{phase.id}", round="").strip(),
        value=chosen.get(phase.id, phase.seconds),
        put=lambda seconds: replace(
            settings, phase_seconds=settings.phase_seconds | {pack.id: chosen | {phase.id: int(seconds)}}
        ),
        values=sorted({*_PHASE_SECONDS, phase.seconds}),
        label=lambda seconds: duration(words, seconds),
        columns=4,
    )

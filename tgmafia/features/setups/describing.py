"""A setup in words, for the builder, the lobby and /rules."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import groupby
from operator import and_
from typing import Any

from tgmafia.engine import Flag, OneOf, Option, RoleName, Setting, Setup, SetupPack, phrase
from tgmafia.telegram.wording import cast_line
from tgmafia.texts import Html, Narrator, Words, join, lines

# More would push the rest of a lobby off a phone's screen.
_MOST_CASTS_LISTED = 8


def sizes_text(setup: Setup) -> str:
    """As in "5, 7–9"."""
    runs = ([size for _, size in run] for _, run in groupby(enumerate(setup.sizes), lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def stock_id(pack: SetupPack[Any], setup: Setup | None) -> str | None:
    return next((name for name, stock in pack.kit.setups.items() if stock == setup), None)


def value_name(words: Words, family: str, option: Option[Any], value: Setting) -> str:
    if isinstance(option, RoleName):
        return words.plain(f"role-{value}")
    return words.plain(f"{family}-{option.id}.{value}") if isinstance(option, OneOf) else str(value)


def trait_meaning(words: Words, trait: Option[Any], value: Setting | None = None) -> Html:
    """Its sentence on a card, with a likely value if it has none yet."""
    key = f"trait-{trait.id}.about"
    if isinstance(trait, RoleName):
        return words.worded(phrase(key, role=phrase(f"role-{value}") if value else "X"))
    if value is None:
        value = trait.choices[0] if isinstance(trait, OneOf) else trait.default + 1
    return words(key, value=value if isinstance(value, str) else int(value))


def options_line(pack: SetupPack[Any], words: Words, values: Mapping[str, Setting]) -> Html | None:
    """Those that differ from the pack's own."""

    def entry(option: Option[Any]) -> Html:
        name, value = words(f"option-{option.id}"), values[option.id]
        if isinstance(option, Flag):
            return name if value else words("setup-option-off", name=name)
        return join(": ", (name, value_name(words, "option", option, value).lower()))

    changed = [entry(option) for option in pack.options if values.get(option.id, option.default) != option.default]
    return words("setup-options", options=join(" · ", changed)) if changed else None


def casts_text(narrator: Narrator, casts: Sequence[Sequence[str]]) -> Html:
    """All that may be drawn for one table. What the casts have in common is said once."""
    words, size = narrator.words, len(casts[0])
    counted = list({frozenset(Counter(cast).items()): Counter(cast) for cast in casts}.values())
    if len(counted) == 1:
        return words("lobby-deal", count=size, roles=cast_line(narrator, casts[0]))
    common = reduce(and_, counted)
    rests = [list((cast - common).elements()) for cast in counted]
    if len(rests) > _MOST_CASTS_LISTED:
        possible = dict.fromkeys(role for rest in rests for role in rest)
        drawn = words("setup-many-casts", count=len(rests), roles=cast_line(narrator, possible))
    else:
        entries = (join(" ", ("•", cast_line(narrator, rest))) for rest in rests)
        drawn = lines(words("setup-casts-rest" if common else "setup-casts"), *entries)
    return lines(words("lobby-deal", count=size, roles=cast_line(narrator, common.elements())).rstrip(), drawn)


def summary(pack: SetupPack[Any], language: str, size: int, options: Mapping[str, Setting]) -> Html:
    """What may be in play at a table of this size, or of the nearest that fits."""
    narrator = Narrator(pack, language)
    words, setup = narrator.words, pack.setup
    return lines(
        casts_text(narrator, pack.casts(size)),
        options_line(pack, words, options),
        words("setup-sizes", sizes=sizes_text(setup)) if len(setup.sizes) > 1 else None,
    )


def seats_line(narrator: Narrator, roles: Sequence[str]) -> Html | None:
    return narrator.words("setup-cast", count=len(roles), roles=cast_line(narrator, roles)) if roles else None

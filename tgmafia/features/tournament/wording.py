"""Pieces of text that a tournament's messages share."""

from collections.abc import Collection
from datetime import datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from tgmafia.features.game import Rules, rules_or_usual
from tgmafia.features.tournament import seating
from tgmafia.features.tournament.model import Note, NoteKind, Stage, Tournament
from tgmafia.features.tournament.standings import POINTS
from tgmafia.telegram.runtime import Runtime
from tgmafia.texts import Html, Words, join, lines, show_name
from tgmafia.texts.names import distinct_names


async def group_words(runtime: Runtime, tournament: Tournament) -> Words:
    return Words((await runtime.groups.settings(tournament.group)).language or tournament.language)


async def rules_of(runtime: Runtime, tournament: Tournament, words: Words) -> Rules:
    return await rules_or_usual(runtime, tournament.group, tournament.rules, words.language)


async def local_time(runtime: Runtime, tournament: Tournament, moment: float) -> datetime:
    return datetime.fromtimestamp(moment, ZoneInfo((await runtime.groups.settings(tournament.group)).time_zone))


def labels(words: Words, tournament: Tournament) -> dict[int, str]:
    """By entrant. A name that could be taken for another has his number too."""
    return dict(enumerate(_distinct(*(each.name or words.plain("name-forgotten") for each in tournament.entrants)), 1))


@lru_cache(maxsize=32)
def _distinct(*names: str) -> list[str]:
    return [name.replace("\u00a0", " ") for name in distinct_names(names)]


def names_of(words: Words, tournament: Tournament, numbers: Collection[int]) -> Html:
    named = (show_name(label) for number, label in labels(words, tournament).items() if number in numbers)
    return join(", ", named) or words("tournament-nobody")


def scoring(words: Words) -> Html:
    return words("tournament-scoring", **{outcome.value: points for outcome, points in POINTS.items()})


def as_started(tournament: Tournament, rules: Rules) -> Tournament:
    """If it began now."""
    sizes = seating.usable_sizes(tournament, rules.sizes)
    if not sizes:
        return tournament
    share = seating.even_share(len(tournament.active), tournament.games_each, sizes)
    return replace(tournament, games_each=share, stage=Stage.RUNNING)


def games_in_all(tournament: Tournament, rules: Rules) -> int:
    sizes = seating.usable_sizes(tournament, rules.sizes) or rules.sizes
    return tournament.games_played + len(seating.tables_ahead(seating.owed(tournament).values(), sizes))


def note_line(words: Words, tournament: Tournament, note: Note) -> Html:
    admin = show_name(note.admin_name) if note.admin_name else words("name-forgotten")
    if tournament.entrant_of(note.admin_id):
        admin = words("tournament-playing-admin", name=admin)
    after = names_of(words, tournament, note.after)
    line = words(f"tournament-note-{note.kind}", number=note.game_number, admin=admin, after=after)
    if note.kind not in (NoteKind.CORRECTED, NoteKind.CORRECTION_PROPOSED):
        return line
    changes = {"gained": set(note.after) - set(note.before), "lost": set(note.before) - set(note.after)}
    details = (
        words(f"tournament-note-{note.kind}.{change}", names=names_of(words, tournament, numbers))
        for change, numbers in changes.items()
        if numbers
    )
    return lines(line, *details)

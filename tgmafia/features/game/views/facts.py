"""What a step told the group, or one seat."""

from collections.abc import Iterable

from tgmafia.engine import Fact, Seat
from tgmafia.storage.journal import Entry
from tgmafia.texts import Html, Narrator, join


def private_facts(entries: Iterable[Entry], seat: Seat) -> list[Fact]:
    return [fact.as_told_to(seat) for entry in entries for fact in entry.facts if fact.is_private_for(seat)]


def public_report(narrator: Narrator, entries: Iterable[Entry]) -> Html:
    return join(
        "\n", (narrator.facts((fact for fact in entry.facts if fact.is_public), entry.turn) for entry in entries)
    )

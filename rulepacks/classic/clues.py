"""What computer players can read from facts that name no side."""

from collections.abc import Iterator, Sequence

from rulepacks.classic.terms import ALONE, MAFIA, TOWN
from tgmafia.engine import Clue, Fact


def between_the_lines(told: Sequence[Fact]) -> Iterator[Clue]:
    """Whoever was attacked is likely a townsman, and whoever visited a victim is likely his killer."""
    victims = [fact.values["player"] for fact in told if fact.kind == "out"]
    for fact in told:
        player, visitors = fact.values.get("player"), fact.values.get("visitors")
        if fact.kind == "saved" and isinstance(player, int):
            yield Clue(player, (TOWN,), certainty=0.8)
        elif isinstance(visitors, tuple) and player in victims:
            yield from (Clue(seat, (MAFIA, ALONE), certainty=0.8) for seat in visitors if isinstance(seat, int))

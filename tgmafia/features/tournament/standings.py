"""The points table."""

from collections import Counter
from typing import NamedTuple

from tgmafia.features.tournament.model import Entrant, Outcome, Tournament

POINTS = {Outcome.WIN: 3, Outcome.DRAW: 1, Outcome.LOSS: 0}


class Score(NamedTuple):
    """It sorts by points, and then by the tie-breaks."""

    points: int
    beaten: int
    """Opponents who lost the games that he won, so a win against the odds is worth more."""
    survived: int


class Row(NamedTuple):
    place: int
    entrant: Entrant
    games: int
    score: Score


def standings(tournament: Tournament) -> list[Row]:
    """Only his first `games_each` games count, so nobody gains by filling a table."""
    losers = Counter(result.game_number for result in tournament.results if result.outcome is Outcome.LOSS)
    rows, active = [], tournament.active
    for entrant in tournament.entrants:
        own = tournament.results_of(entrant.number)[: tournament.games_each]
        score = Score(
            sum(POINTS[result.outcome] for result in own),
            sum(losers[result.game_number] for result in own if result.outcome is Outcome.WIN),
            sum(result.survived for result in own),
        )
        if own or entrant in active:
            rows.append(Row(0, entrant, len(own), score))
    placed = (row._replace(place=1 + sum(other.score > row.score for other in rows)) for row in rows)
    return sorted(placed, key=lambda row: (row.place, row.entrant.number))

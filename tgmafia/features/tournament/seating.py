"""Whose turn it is. Everyone is owed the same number of games, and those who are owed the most sit first."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import count
from math import ceil

from tgmafia.engine import Lot
from tgmafia.features.tournament.model import Entrant, Tournament


def owed(tournament: Tournament) -> dict[int, int]:
    """By entrant, the games that he has yet to play."""
    played = Counter(result.entrant for result in tournament.results)
    return {each.number: max(tournament.games_each - played[each.number], 0) for each in tournament.active}


def is_played_out(tournament: Tournament) -> bool:
    return not any(owed(tournament).values())


def usable_sizes(tournament: Tournament, sizes: Sequence[int]) -> list[int]:
    """Of the sizes that its rules allow. There are none if it has too few entrants."""
    return [size for size in sizes if size <= min(max(tournament.seats, sizes[0]), len(tournament.active))]


def nearest(sizes: Sequence[int], wanted: int) -> int:
    return min(sizes, key=lambda size: abs(size - wanted))


def tables_ahead(debts: Collection[int], sizes: Sequence[int]) -> list[int]:
    """The size of each game that is left: as few games as will do, as even as they can be."""
    left, tables = sorted(debts, reverse=True), []
    while left and left[0]:
        games = max(ceil(sum(left) / sizes[-1]), left[0])
        size = next(each for each in sizes if each >= ceil(sum(left) / games))
        tables.append(size)
        left = sorted([*(max(debt - 1, 0) for debt in left[:size]), *left[size:]], reverse=True)
    return tables


def even_share(entrants: int, wanted: int, sizes: Sequence[int]) -> int:
    """The fewest games each, from the number wanted, that fill whole tables."""
    return next(each for each in count(wanted) if sum(tables_ahead([each] * entrants, sizes)) == each * entrants)


def next_table(tournament: Tournament, sizes: Sequence[int], busy: Collection[int] = ()) -> list[Entrant]:
    """Where withdrawals leave a table short, it is filled by entrants who are owed nothing."""
    debts, chosen = owed(tournament), list[Entrant]()
    size = next(iter(tables_ahead(debts.values(), sizes)), 0)
    if tournament.replay:
        size = next((each for each in sizes if each >= len(tournament.replay)), sizes[-1])
    games, played = defaultdict[int, set[int]](set), Counter[int]()
    for result in tournament.results:
        games[result.entrant].add(result.game_number)
        played[result.entrant] += 1

    def claim(entrant: Entrant) -> tuple[int, ...]:
        own = games[entrant.number]
        meetings = sum(len(own & games[other.number]) for other in chosen)
        has_just_played = tournament.games_played in own
        return entrant.number not in tournament.replay, played[entrant.number], meetings, has_just_played

    free = [entrant for entrant in tournament.active if entrant.number not in busy]
    waiting = Lot(tournament.id, tournament.games_played).shuffled(free)
    while waiting and len(chosen) < size:
        chosen.append(first := min(waiting, key=claim))
        waiting.remove(first)
    return sorted(chosen)

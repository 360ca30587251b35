"""All that a player has done in a group, summed over the packs."""

from typing import Any, NamedTuple

from tgmafia.engine import Pack
from tgmafia.features.stats import queries
from tgmafia.features.stats.queries import Entrant, Rating, Streak, Tally
from tgmafia.hosting.runtime import BaseRuntime


class BestRole(NamedTuple):
    pack: Pack[Any]
    id: str
    tally: Tally


class Career(NamedTuple):
    tally: Tally
    streak: Streak
    ratings: list[tuple[Pack[Any], Rating]]
    """The most played pack first."""
    best_role: BestRole | None
    """A setup's own role has no name outside its games, and is left out."""


async def career_of(runtime: BaseRuntime, user: int, group: int) -> Career:
    played = await queries.tallies(runtime.db, user, group)
    tallies = [tally for roles in played.values() for tally in roles.values()]
    ratings, won_as = [], []
    for name in filter(runtime.packs.__contains__, played):
        pack = runtime.packs[name]
        if rating := await queries.rating_of(runtime.db, Entrant(user, group, name)):
            ratings.append((pack, rating))
        won_as += [BestRole(pack, role.id, played[name][role.id]) for role in pack.roles if role.id in played[name]]
    return Career(
        Tally(sum(each.games for each in tallies), sum(each.wins for each in tallies)),
        await queries.streak_of(runtime.db, user, group),
        sorted(ratings, key=lambda each: -each[1].games),
        max((each for each in won_as if each.tally.wins), key=_merit, default=None),
    )


def _merit(role: BestRole) -> float:
    """The share of wins, held back so that one good game does not beat a long good record."""
    return role.tally.wins / (role.tally.games + 2)

"""Adds a finished game to its players' statistics and ratings."""

from collections.abc import Collection, Mapping
from statistics import fmean

from openskill.models import PlackettLuce

from tgmafia.features.stats import queries
from tgmafia.features.stats.queries import Entrant, Skill
from tgmafia.hosting.play import fairness
from tgmafia.hosting.table import Ending
from tgmafia.hosting.tables.change import Change
from tgmafia.storage import regulars, unrated

_MODEL = PlackettLuce()
_NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)


async def record_result(change: Change) -> None:
    """An observer. It writes nothing that anyone can see before the game has been played out."""
    table, before = change.table, change.before
    if before is None or not before.is_running:
        return
    db = change.runtime.db
    if table.occupants != before.occupants and len(table.humans) < len(table.occupants):
        is_news = len(before.humans) == len(before.occupants) and not await unrated.is_marked(db, table.id)
        if is_news and not (table.practice or fairness.interveners(change)):
            change.announce("notice-unrated")
        unrated.mark(change.transaction, table.id)
    if not (table.counts and (table.ending is Ending.PLAYED or change.stopped_by)):
        return
    scores = fairness.scores(change)
    for user, (seat, has_won) in scores.items():
        if table.humans.get(seat) == user:
            regulars.note(change.transaction, user, table.group, table.occupant(seat).name, table.title)
        role = change.game.player(seat).role
        queries.add_game(change.transaction, Entrant(user, table.group, table.pack), role, has_won=has_won)
    if await fairness.is_clean(change):
        await _adjust_ratings(change, scores)
    elif not table.practice:
        # Nobody gains from such a game, but nobody escapes a rated defeat by tampering with it.
        await _adjust_ratings(change, {user: scores[user] for user in fairness.interveners(change) & scores.keys()})


async def _adjust_ratings(change: Change, scores: Mapping[int, fairness.Score]) -> None:
    """Everyone at the table is an opponent, but only those with a score are rated."""
    table, result = change.table, change.game.result
    winners = {user for seat, user in table.humans.items() if result and seat in result.winners}
    if change.stopped_by:
        winners = set(table.humans.values()) - {change.stopped_by}
    entrants = {user: Entrant(user, table.group, table.pack) for user in (*table.humans.values(), *scores)}
    if not 0 < len(winners) < len(entrants):
        return
    skills = {user: await queries.skill_of(change.runtime.db, each) or _NEWCOMER for user, each in entrants.items()}
    for user, skill in rate(skills, winners).items():
        if user in scores:
            queries.adjust_skill(change.transaction, entrants[user], skills[user], skill)
            queries.note_rating_change(change.transaction, table.id, user, skills[user], skill)


def rate(skills: Mapping[int, Skill], winners: Collection[int]) -> dict[int, Skill]:
    """Each meets the average of his opponents: the model adds a team's skills up, so the larger side would seem
    certain to win, which in Mafia it is not."""
    rated = {}
    for user, skill in skills.items():
        has_won = user in winners
        opponents = [other for rival, other in skills.items() if (rival in winners) != has_won]
        average = Skill(fmean(each.mu for each in opponents), fmean(each.sigma for each in opponents))
        teams = [[_MODEL.rating(*skill)], [_MODEL.rating(*average)]]
        own = _MODEL.rate(teams, ranks=[1, 2] if has_won else [2, 1])[0][0]
        rated[user] = Skill(own.mu, own.sigma)
    return rated

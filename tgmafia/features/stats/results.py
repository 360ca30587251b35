"""Adds a finished game to its players' statistics and ratings."""

from collections.abc import Collection, Mapping
from statistics import fmean

from openskill.models import PlackettLuce

from tgmafia.engine import Seat
from tgmafia.features.stats import queries
from tgmafia.features.stats.queries import Entrant, Skill
from tgmafia.hosting.table import Ending
from tgmafia.hosting.tables.change import Change
from tgmafia.storage import regulars

_MODEL = PlackettLuce()
_NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)


async def record_result(change: Change) -> None:
    """An observer. It writes nothing that anyone can see before the game has been played out."""
    table, before = change.table, change.before
    if before is None or not before.is_running:
        return
    if table.occupants != before.occupants and len(table.humans) < len(table.occupants):
        queries.mark_unrated(change.transaction, table.id)
    result = change.game.result
    if table.ending is not Ending.PLAYED or result is None or not table.counts:
        return
    entrants = {seat: Entrant(user, table.group, table.pack) for seat, user in table.humans.items()}
    for seat, entrant in entrants.items():
        regulars.note(change.transaction, entrant.user, table.group, table.occupant(seat).name, table.title)
        queries.add_game(change.transaction, entrant, change.game.player(seat).role, has_won=seat in result.winners)
    db = change.runtime.db
    if 0 < len(result.winners) < len(entrants) and not table.practice and not await queries.is_unrated(db, table.id):
        skills = {seat: await queries.skill_of(db, entrant) or _NEWCOMER for seat, entrant in entrants.items()}
        for seat, skill in rate(skills, result.winners).items():
            queries.adjust_skill(change.transaction, entrants[seat], skills[seat], skill)
            queries.note_rating_change(change.transaction, table.id, entrants[seat].user, skills[seat], skill)


def rate(skills: Mapping[Seat, Skill], winners: Collection[Seat]) -> dict[Seat, Skill]:
    """Each meets the average of his opponents: the model adds a team's skills up, so the larger side would seem
    certain to win, which in Mafia it is not."""
    rated = {}
    for seat, skill in skills.items():
        has_won = seat in winners
        opponents = [other for number, other in skills.items() if (number in winners) != has_won]
        average = Skill(fmean(each.mu for each in opponents), fmean(each.sigma for each in opponents))
        teams = [[_MODEL.rating(*skill)], [_MODEL.rating(*average)]]
        own = _MODEL.rate(teams, ranks=[1, 2] if has_won else [2, 1])[0][0]
        rated[seat] = Skill(own.mu, own.sigma)
    return rated

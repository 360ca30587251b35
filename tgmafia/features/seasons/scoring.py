"""Adds a finished game to the week, the month and the season."""

from tgmafia.features.seasons import periods, queries, rules
from tgmafia.features.seasons.periods import Period
from tgmafia.features.seasons.queries import Board
from tgmafia.features.seasons.turning import Seasons
from tgmafia.hosting.play import fairness
from tgmafia.hosting.tables.change import Change


async def score_game(seasons: Seasons, change: Change) -> None:
    """An observer. A win is worth a point for each seat at the table."""
    if not await fairness.is_clean(change):
        return
    runtime, table = change.runtime, change.table
    season = await seasons.present(table.group, table.language)
    today = periods.day_at(change.now, await periods.zone_of(runtime, table.group))
    boards = {period: Board(table.group, period, n) for period, n in periods.numbers(today, season.number).items()}
    for board in boards.values():
        queries.drop_earlier(change.transaction, board)
    seats = len(table.occupants)
    limit = rules.SMALL_TABLE_POINTS if seats < rules.FULL_TABLE else None
    for user, score in fairness.scores(change).items():
        if await queries.games_of(runtime.db, boards[Period.DAY], user) < rules.GAMES_A_DAY:
            for board in boards.values():
                queries.add_game(change.transaction, board, user, seats if score.has_won else 0, limit=limit)

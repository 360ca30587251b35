"""The scores of each period, each group's season, and the champions of past ones."""

from typing import NamedTuple

from tgmafia.features.seasons.periods import Period
from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


class Board(NamedTuple):
    """One week, month or season of one group."""

    group: int
    period: Period
    number: int


class Season(NamedTuple):
    group: int
    number: int
    began_at: float
    month: int | None
    """If it turns monthly, the month with which it ends."""
    language: str
    topic: int | None
    """Where its end is announced."""

    @property
    def board(self) -> Board:
        return Board(self.group, Period.SEASON, self.number)


class Placing(NamedTuple):
    place: int
    user: int
    name: str
    points: int
    wins: int
    games: int


class PastSeason(NamedTuple):
    number: int
    began_at: float
    ended_at: float


_BOARD = "(group_id, period, number) = (?, ?, ?)"
_NAME = "coalesce((SELECT name FROM regulars WHERE (user, group_id) = (own.user, own.group_id)), '')"
_PLACE = """1 + (SELECT count(*) FROM period_scores
    WHERE (group_id, period, number) = (own.group_id, own.period, own.number)
        AND (points, share) > (own.points, own.share))"""
_PLACINGS = f"SELECT {_PLACE}, user, {_NAME}, points, wins, games FROM period_scores own WHERE {_BOARD}"


def add_game(transaction: Transaction, board: Board, user: int, points: int, *, limit: int | None) -> None:
    """A win has points. Those that come with a `limit` add up to no more than it."""
    gain = "iif(?7 IS NULL, ?5, max(min(?5, ?7 - small_points), 0))"
    transaction.write(
        f"""INSERT INTO period_scores VALUES (?1, ?2, ?3, ?4, 1, ?5 > 0, ?5, ?6)
        ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + excluded.wins,
            points = points + {gain}, small_points = small_points + iif(?7 IS NULL, 0, {gain})""",
        *(*board, user, points, points if limit else 0, limit),
    )


def drop_earlier(transaction: Transaction, board: Board) -> None:
    transaction.write("DELETE FROM period_scores WHERE (group_id, period) = (?, ?) AND number < ?", *board)


async def games_of(db: Database, board: Board, user: int) -> int:
    rows = await db.read(f"SELECT games FROM period_scores WHERE {_BOARD} AND user = ?", *board, user)
    return int(rows[0][0]) if rows else 0


async def leaders(db: Database, board: Board, most: int) -> list[Placing]:
    """Those with points. Equal points go by the share of wins, and then share a place."""
    rows = await db.read(
        f"""SELECT user, {_NAME}, points, wins, games, share FROM period_scores own
        WHERE {_BOARD} AND points > 0 ORDER BY points DESC, share DESC LIMIT ?""",
        *(*board, most),
    )
    ranks = [(points, share) for _, _, points, _, _, share in rows]
    return [Placing(ranks.index(rank) + 1, *row[:-1]) for rank, row in zip(ranks, rows, strict=True)]


async def placing_of(db: Database, board: Board, user: int) -> Placing | None:
    rows = await db.read(f"{_PLACINGS} AND user = ? AND points > 0", *board, user)
    return Placing(*rows[0]) if rows else None


async def season_of(db: Database, group: int) -> Season | None:
    rows = await db.read("SELECT * FROM seasons WHERE group_id = ?", group)
    return Season(*rows[0]) if rows else None


def save_season(transaction: Transaction, season: Season) -> None:
    transaction.write("INSERT OR REPLACE INTO seasons VALUES (?, ?, ?, ?, ?, ?)", *season)


async def turning_before(db: Database, month: int) -> list[int]:
    """The groups whose season ends before this month."""
    return [group for (group,) in await db.read("SELECT group_id FROM seasons WHERE month < ?", month)]


def close_season(transaction: Transaction, season: Season, ended_at: float, champions: list[Placing]) -> None:
    key = season.group, season.number
    transaction.write("INSERT INTO past_seasons VALUES (?, ?, ?, ?)", *key, season.began_at, ended_at)
    for place, user, _, *score in champions:
        # From his row, so that someone who is forgotten at this moment is not stored again.
        transaction.write(
            f"""INSERT INTO champions SELECT group_id, number, user, ?, ?, ?, ? FROM period_scores
            WHERE {_BOARD} AND user = ?""",
            *(place, *score, *season.board, user),
        )
    drop_earlier(transaction, season.board._replace(number=season.number + 1))


async def past_seasons(db: Database, group: int, before: int, most: int) -> list[PastSeason]:
    """The latest first."""
    rows = await db.read(
        "SELECT number, began_at, ended_at FROM past_seasons WHERE group_id = ? AND number < ?"
        " ORDER BY number DESC LIMIT ?",
        *(group, before, most),
    )
    return [PastSeason(*row) for row in rows]


async def champions_of(db: Database, group: int, season: int) -> list[Placing]:
    rows = await db.read(
        f"SELECT place, user, {_NAME}, points, wins, games FROM champions own WHERE (group_id, season) = (?, ?)",
        *(group, season),
    )
    return sorted(Placing(*row) for row in rows)


async def places_won(db: Database, group: int, user: int) -> list[int]:
    return sorted(
        row[0] for row in await db.read("SELECT place FROM champions WHERE (user, group_id) = (?, ?)", user, group)
    )


def erase(transaction: Transaction, user: int) -> None:
    for table in ("period_scores", "champions"):
        transaction.write(f"DELETE FROM {table} WHERE user = ?", user)

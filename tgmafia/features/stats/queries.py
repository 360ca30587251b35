"""Each player's running totals and rating, by group and pack, and the rankings that are read from them."""

from enum import StrEnum
from typing import NamedTuple

from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


class Entrant(NamedTuple):
    user: int
    group: int
    pack: str


class Skill(NamedTuple):
    mu: float
    sigma: float

    @property
    def score(self) -> int:
        """As the column of that name in `ratings`."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


class Tally(NamedTuple):
    games: int
    wins: int


class Streak(NamedTuple):
    """Wins in a row."""

    present: int
    best: int


class Rating(NamedTuple):
    score: int
    place: int
    games: int


class Leader(NamedTuple):
    name: str
    value: int
    games: int
    earns_medal: bool
    """A place that was reached without a win gets none."""


class Category(StrEnum):
    POINTS = "points"
    WEALTH = "wealth"
    WINS = "wins"
    RATING = "rating"
    ROLES = "roles"


_ENTRANT = "(user, group_id, pack) = (?, ?, ?)"
_ADD_ONE = "ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + excluded.wins"
_NAME = "(SELECT name FROM regulars WHERE (user, group_id) = (ranked.user, ranked.group_id))"
# Each is answered from an index in its own order. The parameters are the group, the pack and the role.
_WINS = "(SELECT wins FROM standings WHERE (user, group_id, pack) = (ranked.user, ranked.group_id, ranked.pack))"
_RANKINGS = {
    Category.WINS: "wins, games, wins FROM standings ranked WHERE (group_id, pack) = (?1, ?2)"
    " ORDER BY wins DESC, games",
    Category.RATING: f"round(score), games, {_WINS} FROM ratings ranked WHERE (group_id, pack) = (?1, ?2)"
    " ORDER BY score DESC",
    Category.ROLES: "wins, games, wins FROM role_standings ranked WHERE (group_id, pack, role) = (?1, ?2, ?3)"
    " ORDER BY wins DESC, games",
}


def add_game(transaction: Transaction, entrant: Entrant, role: str, *, has_won: bool) -> None:
    transaction.write(f"INSERT INTO standings VALUES (?, ?, ?, 1, ?) {_ADD_ONE}", *entrant, has_won)
    transaction.write(f"INSERT INTO role_standings VALUES (?, ?, ?, ?, 1, ?) {_ADD_ONE}", *entrant, role, has_won)
    transaction.write(
        """INSERT INTO streaks VALUES (?1, ?2, ?3, ?3)
        ON CONFLICT DO UPDATE SET present = (present + 1) * ?3, best = max(best, (present + 1) * ?3)""",
        *(entrant.user, entrant.group, has_won),
    )


async def streak_of(db: Database, user: int, group: int) -> Streak:
    rows = await db.read("SELECT present, best FROM streaks WHERE (user, group_id) = (?, ?)", user, group)
    return Streak(*rows[0]) if rows else Streak(0, 0)


async def skill_of(db: Database, entrant: Entrant) -> Skill | None:
    rows = await db.read(f"SELECT mu, sigma FROM ratings WHERE {_ENTRANT}", *entrant)
    return Skill(*rows[0]) if rows else None


def adjust_skill(transaction: Transaction, entrant: Entrant, old: Skill, new: Skill) -> None:
    """Written as a change, so that two games which end at the same moment both count."""
    transaction.write(
        """INSERT INTO ratings VALUES (?, ?, ?, 1, ?, ?)
        ON CONFLICT DO UPDATE SET games = games + 1, mu = mu + ?, sigma = sigma * ?""",
        *(*entrant, *new, new.mu - old.mu, new.sigma / old.sigma),
    )


def note_rating_change(transaction: Transaction, game_id: str, user: int, old: Skill, new: Skill) -> None:
    transaction.write("INSERT INTO rating_changes VALUES (?, ?, ?, ?)", game_id, user, old.score, new.score)


async def rating_changes(db: Database, game_id: str) -> dict[int, tuple[int, int]]:
    """By user, the score before the game and after it. Empty for an unrated game."""
    rows = await db.read("SELECT user, old_score, new_score FROM rating_changes WHERE game = ?", game_id)
    return {user: (old, new) for user, old, new in rows}


async def tallies(db: Database, user: int, group: int) -> dict[str, dict[str, Tally]]:
    """By pack and role, with the most played role first."""
    rows = await db.read(
        "SELECT pack, role, games, wins FROM role_standings WHERE (user, group_id) = (?, ?) ORDER BY pack, games DESC",
        *(user, group),
    )
    found: dict[str, dict[str, Tally]] = {}
    for pack, role, games, wins in rows:
        found.setdefault(pack, {})[role] = Tally(games, wins)
    return found


async def rating_of(db: Database, entrant: Entrant) -> Rating | None:
    """Scores that are shown as equal share a place."""
    rows = await db.read(
        f"""SELECT round(score), games,
            (SELECT count(*) FROM ratings WHERE (group_id, pack) = (own.group_id, own.pack)
                AND score >= round(own.score) + 0.5)
        FROM ratings own WHERE {_ENTRANT}""",
        *entrant,
    )
    return next((Rating(round(score), above + 1, games) for score, games, above in rows), None)


async def was_played(db: Database, group: int, pack: str) -> bool:
    return bool(await db.read("SELECT 1 FROM standings WHERE (group_id, pack) = (?, ?) LIMIT 1", group, pack))


async def leaders(db: Database, category: Category, group: int, pack: str, role: str, most: int) -> list[Leader]:
    rows = await db.read(f"SELECT {_NAME}, {_RANKINGS[category]} LIMIT ?4", group, pack, role, most)
    return [Leader(name or "", round(value), games, bool(wins)) for name, value, games, wins in rows]


def erase(transaction: Transaction, user: int) -> None:
    for table in ("standings", "role_standings", "ratings", "rating_changes", "streaks"):
        transaction.write(f"DELETE FROM {table} WHERE user = ?", user)

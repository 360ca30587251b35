"""Groups' tournaments."""

from collections.abc import Iterable

from msgspec import convert, json
from msgspec.structs import astuple

from tgmafia.features.tournament.model import Entrant, Note, Result, Stage, State, Tournament
from tgmafia.storage.database import Database
from tgmafia.storage.transaction import Transaction


async def find(db: Database, tournament_id: str) -> Tournament | None:
    for *columns, replay in await db.read("SELECT * FROM tournaments WHERE id = ?", tournament_id):
        entrants = await db.read(
            "SELECT number, user_id, name, state FROM tournament_entrants WHERE tournament = ? ORDER BY 1",
            tournament_id,
        )
        results = await db.read(
            "SELECT game_number, entrant, outcome, survived FROM tournament_results WHERE tournament = ? ORDER BY 1, 2",
            tournament_id,
        )
        values = zip(Tournament.__struct_fields__, (*columns, json.decode(replay), entrants, results), strict=True)
        return convert(dict(values), Tournament, strict=False)
    return None


async def latest(db: Database, group: int, most: int) -> dict[str, str]:
    """Their names by id, the newest first."""
    rows = await db.read(
        "SELECT id, name FROM tournaments WHERE group_id = ? ORDER BY created_at DESC LIMIT ?", group, most
    )
    return {row[0]: row[1] for row in rows}


async def current(db: Database, group: int) -> Tournament | None:
    """The one that is not over."""
    rows = await db.read("SELECT id FROM tournaments WHERE group_id = ? AND ended_at IS NULL", group)
    return await find(db, rows[0][0]) if rows else None


def add(transaction: Transaction, tournament: Tournament) -> None:
    transaction.write(
        "INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '[]')", *astuple(tournament)[:12]
    )


def save_choices(transaction: Transaction, tournament: Tournament) -> None:
    transaction.write(
        "UPDATE tournaments SET name = ?, rules = ?, seats = ?, games_each = ?, stage = ? WHERE id = ?",
        *(tournament.name, tournament.rules, tournament.seats, tournament.games_each, tournament.stage, tournament.id),
    )


def set_replay(transaction: Transaction, tournament: Tournament, entrants: Iterable[int]) -> None:
    transaction.write("UPDATE tournaments SET replay = ? WHERE id = ?", _listed(entrants), tournament.id)


def finish(transaction: Transaction, tournament: Tournament, now: float) -> None:
    transaction.write(
        "UPDATE tournaments SET stage = ?, ended_at = ?, replay = '[]' WHERE id = ?", Stage.OVER, now, tournament.id
    )


def delete(transaction: Transaction, tournament: Tournament) -> None:
    """One with no results."""
    transaction.write("DELETE FROM tournament_entrants WHERE tournament = ?", tournament.id)
    transaction.write("DELETE FROM tournament_notes WHERE tournament = ?", tournament.id)
    transaction.write("DELETE FROM tournaments WHERE id = ?", tournament.id)


def add_entrant(transaction: Transaction, tournament: Tournament, entrant: Entrant) -> None:
    transaction.write("INSERT INTO tournament_entrants VALUES (?, ?, ?, ?, ?)", tournament.id, *entrant)


def set_state(transaction: Transaction, tournament: Tournament, entrant: Entrant, state: State) -> None:
    transaction.write(
        "UPDATE tournament_entrants SET state = ? WHERE (tournament, number) = (?, ?) AND user_id IS NOT NULL",
        *(state, tournament.id, entrant.number),
    )


def save_results(transaction: Transaction, tournament: Tournament, results: Iterable[Result]) -> None:
    for result in results:
        transaction.write("INSERT OR REPLACE INTO tournament_results VALUES (?, ?, ?, ?, ?)", tournament.id, *result)


def add_note(transaction: Transaction, tournament: Tournament, note: Note) -> None:
    transaction.write(
        "INSERT INTO tournament_notes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(tournament.id, *note[:-2], _listed(note.before), _listed(note.after)),
    )


async def notes(db: Database, tournament: Tournament) -> list[Note]:
    rows = await db.read(
        """SELECT kind, at, game_number, admin_id, admin_name, before, after FROM tournament_notes
        WHERE tournament = ? ORDER BY position""",
        tournament.id,
    )
    return [convert([*row[:-2], *map(json.decode, row[-2:])], Note) for row in rows]


async def groups_of_entrant(db: Database, user: int) -> list[int]:
    """Where he is in a tournament that is not over."""
    rows = await db.read(
        """SELECT group_id FROM tournament_entrants JOIN tournaments ON id = tournament
        WHERE user_id = ? AND ended_at IS NULL""",
        user,
    )
    return [row[0] for row in rows]


def erase_user(transaction: Transaction, user: int) -> None:
    transaction.write(
        """UPDATE tournament_entrants SET user_id = NULL, name = '',
            state = iif((SELECT ended_at FROM tournaments WHERE id = tournament), state, ?)
        WHERE user_id = ?""",
        State.WITHDRAWN,
        user,
    )
    transaction.write("UPDATE tournament_notes SET admin_id = NULL, admin_name = '' WHERE admin_id = ?", user)


def _listed(entrants: Iterable[int]) -> str:
    return json.encode(list(entrants)).decode()

"""Whether an admin who is an entrant would gain by what he does, and whose agreement it then takes."""

from msgspec.structs import replace

from tgmafia.features.tournament import seating
from tgmafia.features.tournament.model import PROPOSALS, Entrant, Note, NoteKind, Outcome, Tournament
from tgmafia.features.tournament.standings import POINTS, Row, standings


def gains(tournament: Tournament, deed: Note, entrant: Entrant | None) -> bool:
    rows = _rows(tournament)
    if entrant is None or entrant.number not in rows or not tournament.results or deed.kind not in PROPOSALS:
        return False
    if deed.kind is NoteKind.CORRECTED:
        after = _rows(replace(tournament, results=tournament.corrected(deed.game_number, deed.after)))
        changes = {number: after[number].score.points - row.score.points for number, row in rows.items()}
        own = entrant.number
        return changes[own] > min(changes.values()) or after[own].place < rows[own].place
    rivals = _chasing(tournament, entrant)
    if deed.kind is NoteKind.REMOVED:
        return not rivals.isdisjoint(deed.after)
    return any(rows[rival].place >= rows[entrant.number].place for rival in rivals)


def may_agree(tournament: Tournament, deed: Note, user: int, *, is_admin: bool) -> bool:
    """An admin who gains nothing may. So may some entrants, since a club may have no second admin."""
    entrant, asker = tournament.entrant_of(user), tournament.entrant_of(deed.admin_id)
    if asker is None or entrant == asker:
        return False
    if is_admin and not gains(tournament, deed, entrant):
        return True
    if entrant is None:
        return False
    if deed.kind is NoteKind.CORRECTED:
        has_played = any(result.entrant == entrant.number for result in tournament.game(deed.game_number))
        return has_played and not gains(tournament, deed, entrant)
    if deed.kind is NoteKind.REMOVED:
        # Whoever is taken out is usually away, and all the rest gain alike.
        return entrant in tournament.active
    rows = _rows(tournament)
    return entrant.number in _chasing(tournament, asker) and rows[entrant.number].place >= rows[asker.number].place


def _rows(tournament: Tournament) -> dict[int, Row]:
    return {row.entrant.number: row for row in standings(tournament)}


def _chasing(tournament: Tournament, entrant: Entrant) -> set[int]:
    """Those with games to play, who could finish with as many points as he has now."""
    rows = _rows(tournament)
    points = rows[entrant.number].score.points if entrant.number in rows else 0
    return {
        number
        for number, games in seating.owed(tournament).items()
        if games and number != entrant.number and rows[number].score.points + games * POINTS[Outcome.WIN] >= points
    }

"""A tournament's games: seating one, keeping it to its entrants, and entering its result."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import field
from msgspec.structs import replace

from tgmafia.engine import Seat
from tgmafia.features.tournament import queries, seating
from tgmafia.features.tournament.items import TurnMessage, post_standings
from tgmafia.features.tournament.model import Entrant, Note, NoteKind, Outcome, Result, Tournament
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import calls, clashes, lobby, reserving
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.hosting.play import fairness
from tgmafia.hosting.table import Attachment, Ending, Occupant, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.tables.registry import Tables


class TournamentGame(Attachment, tag="tournament"):
    tournament: str = field(name="tournament", default="")
    size: int = field(name="size", default=0)
    dealt: dict[Seat, int] = field(name="dealt", default_factory=dict)
    """The entrant who was dealt each seat."""
    players: tuple[int, ...] = field(name="players", default=())
    """The same people, as users."""


def open_table(tables: Tables, tournament: Tournament) -> Table | None:
    own = (*tables.in_group(tournament.group), *tables.unloaded.values())
    return next((table for table in own if table.attachment(TournamentGame).tournament == tournament.id), None)


def seat_next_game(
    tables: Tables, change: Change, tournament: Tournament, sizes: Sequence[int], barred: Collection[int]
) -> None:
    """Whoever is barred, or held by another game, keeps his turn for later."""
    table = change.table
    busy = {
        each.number
        for each in tournament.active
        if each.user in barred or not clashes.is_free(change, each.user or 0, tables.of_user)
    }
    chosen = seating.next_table(tournament, sizes, busy)
    size = len(seating.next_table(tournament, sizes))
    debts = seating.owed(tournament)
    if len(chosen) < sizes[0] or not any(debts[entrant.number] for entrant in chosen):
        raise Denied("tournament-players-busy")
    table.occupants = tuple(Occupant(entrant.user, entrant.name) for entrant in chosen)
    table.settings = replace(table.settings, max_players=size)
    table.attach(TournamentGame(tournament.id, size))
    reserving.reserve(table)
    change.post(GROUP, TurnMessage(tournament.id))
    lobby.open_lobby(change)
    for user in table.humans.values():
        calls.call(change, user, TurnMessage(tournament.id), Rank.UPDATE)


async def follow_game(change: Change) -> None:
    """An observer. It takes no lock: while a game is open, nothing else may end its tournament or add a result."""
    table, before = change.table, change.before
    own = change.final.attachment(TournamentGame)
    if not own.tournament:
        return
    if change.successor:
        change.successor.table.attach(TournamentGame(own.tournament, own.size))
        reserving.reserve(change.successor.table)
        return
    await calls.keep_true(TurnMessage(own.tournament), change)
    is_in_lobby = before is not None and table.in_lobby
    if not (is_in_lobby or change.began_game or change.ended_game):
        return
    if not (tournament := await queries.find(change.runtime.db, own.tournament)):
        return
    if before and is_in_lobby:
        _guard_lobby(tournament, before, table, own.size)
    elif change.began_game:
        entrants = {seat: tournament.entrant_of(user) for seat, user in table.humans.items()}
        dealt = {seat: each.number for seat, each in entrants.items() if each}
        table.attach(replace(own, dealt=dealt, players=tuple(table.humans.values())))
    else:
        await _enter_result(change, tournament, own.dealt)


def _guard_lobby(tournament: Tournament, before: Table, table: Table, size: int) -> None:
    if (table.pack, table.cast, table.own_setup) != (before.pack, before.cast, before.own_setup):
        raise Denied("tournament-rules-fixed")
    for newcomer in set(table.occupants) - set(before.occupants):
        if tournament.entrant_of(newcomer.user) not in tournament.active:
            raise Denied("tournament-entrants-only")
        if len(table.occupants) > size:
            raise Denied("tournament-table-full")


async def _enter_result(change: Change, tournament: Tournament, dealt: dict[Seat, int]) -> None:
    transaction = change.transaction
    if fault := await _why_it_cannot_count(change):
        for note in _notes_of_a_replay(change, tournament, fault, dealt.values()):
            queries.add_note(transaction, tournament, note)
        queries.set_replay(transaction, tournament, dealt.values())
    else:
        forfeiting = tournament.forfeiting(await queries.notes(change.runtime.db, tournament))
        steering = _steering(change, tournament)
        for rival in steering:
            note = Note(NoteKind.STEERED, change.now, tournament.games_played + 1, rival.user, rival.name)
            queries.add_note(transaction, tournament, note)
        ousted = {seat for rival, seats in steering.items() for seat in seats if dealt.get(seat) != rival.number}
        results = tuple(
            _result(change, tournament, seat, entrant, has_forfeited=entrant in forfeiting, is_ousted=seat in ousted)
            for seat, entrant in dealt.items()
        )
        queries.save_results(transaction, tournament, results)
        queries.set_replay(transaction, tournament, ())
        tournament = replace(tournament, results=tournament.results + results)
    is_over = not fault and seating.is_played_out(tournament)
    if is_over:
        queries.finish(transaction, tournament, change.now)
    post_standings(change.runtime, transaction, tournament, None, are_final=is_over, after_game=change.table.id)


async def _why_it_cannot_count(change: Change) -> NoteKind | None:
    if change.table.ending is not Ending.PLAYED:
        return NoteKind.STOPPED
    if suspects := fairness.interveners(change):
        # Nobody gets a lost game replayed by tampering with it.
        losers = {user for user, score in fairness.scores(change).items() if not score.has_won}
        return None if suspects <= losers else NoteKind.VOID
    return None if await fairness.is_clean(change) else NoteKind.VOID


def _notes_of_a_replay(
    change: Change, tournament: Tournament, fault: NoteKind, players: Collection[int]
) -> Iterator[Note]:
    """A player who has brought it about, by a stop or with the host's tools, forfeits it."""
    note = Note(fault, change.now, tournament.games_played + 1)
    if stopper := tournament.entrant_of(change.stop_asked_by):
        yield note._replace(kind=NoteKind.STOPPED_BY_PLAYER, admin_id=stopper.user, admin_name=stopper.name)
    else:
        yield note
    causes = map(tournament.entrant_of, (change.stop_asked_by, *fairness.interveners(change)))
    if forfeiting := {entrant.number for entrant in causes if entrant and entrant.number in players}:
        yield note._replace(kind=NoteKind.FORFEITED, after=tuple(sorted(forfeiting)))


def _steering(change: Change, tournament: Tournament) -> dict[Entrant, list[Seat]]:
    """The entrants who have used the host's tools, whether they played or rested, and on which seats."""
    record, steering = change.final.attachment(fairness.Interventions), dict[Entrant, list[Seat]]()
    for each in (*record.made, *record.unseated):
        if entrant := tournament.entrant_of(each.user):
            steering.setdefault(entrant, []).append(each.target)
    return steering


def _result(
    change: Change, tournament: Tournament, seat: Seat, entrant: int, *, has_forfeited: bool, is_ousted: bool
) -> Result:
    """Someone who gave his seat away has lost, and his substitute earns nothing.

    One who `is_ousted` by another entrant fares as his side does, so that no rival can cost him a win.
    """
    player, winners = change.game.player(seat), change.game.result.winners if change.game.result else ()
    sitter = tournament.entrant_of(change.table.humans.get(seat))
    has_stayed = sitter is not None and sitter.number == entrant and not has_forfeited
    is_wronged = is_ousted and not has_forfeited
    winning_sides = {change.game.player(each).side for each in winners}.difference(change.pack.neutral_sides)
    outcome = Outcome.LOSS
    if (seat in winners and (has_stayed or is_wronged)) or (is_wronged and player.side in winning_sides):
        outcome = Outcome.WIN
    elif not winners and (is_wronged or (has_stayed and not player.removed)):
        outcome = Outcome.DRAW
    return Result(tournament.games_played + 1, entrant, outcome, has_stayed and player.alive and not player.removed)

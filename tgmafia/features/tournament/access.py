"""The tournament that a button names, held for a change."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tgmafia.features.tournament import queries
from tgmafia.features.tournament.model import Note, NoteKind, Stage, Tournament
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.request import Request


async def named(request: Request, tournament_id: str) -> Tournament:
    """In a group, it must be that group's."""
    tournament = await queries.find(request.runtime.db, tournament_id)
    if tournament is None or not (request.is_private or tournament.group == request.group):
        raise Denied("tournament-gone")
    return tournament


@asynccontextmanager
async def held(request: Request, tournament_id: str) -> AsyncIterator[Tournament]:
    """The request's transaction is committed at the end. Telegram must not be called inside."""
    async with request.runtime.groups.lock((await named(request, tournament_id)).group):
        yield await named(request, tournament_id)
        await request.runtime.db.commit(request.transaction)


def require_stage(tournament: Tournament, *stages: Stage) -> None:
    if tournament.stage not in stages:
        raise Denied(f"tournament-is-{tournament.stage}")


def admins_note(request: Request, kind: NoteKind, game_number: int) -> Note:
    return Note(kind, request.runtime.clock.now(), game_number, request.user.id if request.user else None, request.name)

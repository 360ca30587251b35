"""What an admin does on the record. Where he would gain by it, it waits for someone else's agreement."""

from msgspec.structs import replace

from tgmafia.features.tournament import access, entering, games, interests, queries, wording
from tgmafia.features.tournament.buttons import Act, TournamentTap, numbered_tap
from tgmafia.features.tournament.items import post_as_card, post_standings
from tgmafia.features.tournament.model import PROPOSALS, Note, NoteKind, Stage, State, Tournament
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import button
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.request import Request
from tgmafia.texts import Words, paragraphs, show_name

_DEEDS = {proposal: deed for deed, proposal in PROPOSALS.items()}


async def do_or_propose(request: Request, words: Words, tournament: Tournament, deed: Note) -> bool:
    """Whether it is done. Otherwise the admin's menu has become the question."""
    _check(request, tournament, deed)
    if not interests.gains(tournament, deed, tournament.entrant_of(deed.admin_id)):
        _do(request, words, tournament, deed)
        return True
    proposal, position = (
        deed._replace(kind=PROPOSALS[deed.kind]),
        len(await queries.notes(request.runtime.db, tournament)),
    )
    queries.add_note(request.transaction, tournament, proposal)
    text = paragraphs(
        wording.note_line(words, tournament, proposal),
        words(f"tournament-who-agrees.{deed.kind}", name=show_name(deed.admin_name)),
    )
    agree = button(words.plain("tournament-button-agree"), numbered_tap(tournament, Act.AGREE, position), "success")
    request.edit(text, [[agree]])
    return False


async def agree_tap(_: object, request: Request, callback_data: TournamentTap) -> None:
    is_admin = await request.is_admin(request.group)
    async with access.held(request, callback_data.tournament) as tournament:
        deed = _still_proposed(tournament, await queries.notes(request.runtime.db, tournament), callback_data.number)
        if not interests.may_agree(tournament, deed, request.user_id, is_admin=is_admin):
            raise Denied("tournament-not-yours-to-agree")
        _check(request, tournament, deed)
        request.is_for_all = True
        words = await wording.group_words(request.runtime, tournament)
        agreement = access.admins_note(request, NoteKind.AGREED, deed.game_number)
        queries.add_note(request.transaction, tournament, agreement)
        _do(request, words, tournament, deed._replace(at=agreement.at))
        request.edit(paragraphs(*(wording.note_line(words, tournament, note) for note in (agreement, deed))))


def finish(request: Request, tournament: Tournament) -> None:
    queries.finish(request.transaction, tournament, request.runtime.clock.now())
    post_standings(request.runtime, request.transaction, tournament, request.topic, are_final=True)


def _still_proposed(tournament: Tournament, notes: list[Note], position: int) -> Note:
    """It lapses once its game is corrected. A removal or an end lapses once it is done, or with the next game."""
    if position not in range(len(notes)) or notes[position].kind not in _DEEDS:
        raise Denied("denied-outdated")
    deed = notes[position]._replace(kind=_DEEDS[notes[position].kind])
    later = [note for note in notes[position:] if note.kind is deed.kind]
    if deed.kind is NoteKind.CORRECTED:
        has_lapsed = any(note.game_number == deed.game_number for note in later)
    else:
        has_lapsed = deed.game_number != tournament.games_played or any(note.after == deed.after for note in later)
    if has_lapsed or deed.admin_id is None:
        raise Denied("tournament-proposal-lapsed")
    return deed


def _check(request: Request, tournament: Tournament, deed: Note) -> None:
    if deed.kind is NoteKind.CORRECTED:
        if deed.after == deed.before:
            raise Denied("tournament-no-change")
        return
    access.require_stage(tournament, Stage.SIGN_UP, Stage.RUNNING)
    if deed.kind is NoteKind.CUT_SHORT:
        if games.open_table(request.tables, tournament):
            raise Denied("tournament-game-is-on")
        return
    old = State.IN if deed.kind is NoteKind.REMOVED else State.REMOVED
    if not any(((each.number,), each.state) == (deed.after, old) for each in tournament.entrants):
        raise Denied("denied-outdated")
    if old is State.REMOVED:
        entering.require_room(tournament)


def _do(request: Request, words: Words, tournament: Tournament, deed: Note) -> None:
    runtime, transaction, name = request.runtime, request.transaction, show_name(tournament.name)
    queries.add_note(transaction, tournament, deed)
    if deed.kind is NoteKind.CORRECTED:
        corrected = replace(tournament, results=tournament.corrected(deed.game_number, deed.after))
        queries.save_results(transaction, tournament, corrected.game(deed.game_number))
        post_standings(runtime, transaction, tournament, request.topic, are_final=tournament.stage is Stage.OVER)
    elif deed.kind is not NoteKind.CUT_SHORT:
        (entrant,) = (each for each in tournament.entrants if each.number in deed.after)
        state = State.REMOVED if deed.kind is NoteKind.REMOVED else State.IN
        entering.set_state(runtime, transaction, tournament, entrant, state)
        if entrant.user:
            request.send(Outgoing(words(f"tournament-you-{deed.kind}", name=name)), to=entrant.user)
    elif tournament.results:
        finish(request, tournament)
    else:
        queries.delete(transaction, tournament)
        text = words("tournament-cancelled", name=name)
        post_as_card(runtime, transaction, tournament, Outgoing(text, topic=tournament.topic))

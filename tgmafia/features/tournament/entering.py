"""Signing up and withdrawing, by choice or by leaving the group."""

import re

from tgmafia.features.game import require_good_standing
from tgmafia.features.tournament import access, games, queries, seating
from tgmafia.features.tournament.buttons import Act, act_button
from tgmafia.features.tournament.items import post_as_card, post_standings
from tgmafia.features.tournament.model import MOST_ENTRANTS, Entrant, NoteKind, Stage, State, Tournament
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Rank
from tgmafia.storage import Transaction
from tgmafia.telegram.members import who_left
from tgmafia.telegram.request import Request
from tgmafia.telegram.runtime import Runtime
from tgmafia.texts import show_name


async def sign_up(_: object, request: Request, link: re.Match[str]) -> None:
    """By a link, so that the bot can write to every entrant when his turn comes."""
    await require_good_standing(request, (await access.named(request, link["tournament"])).group)
    async with access.held(request, link["tournament"]) as tournament:
        if entrant := tournament.entrant_of(request.user_id):
            _come_back(request, tournament, entrant)
        else:
            access.require_stage(tournament, Stage.SIGN_UP)
            require_room(tournament)
            number = max((each.number for each in tournament.entrants), default=0) + 1
            queries.add_entrant(request.transaction, tournament, Entrant(number, request.user_id, request.name))
            post_as_card(request.runtime, request.transaction, tournament, rank=Rank.REFRESH)
        words = request.words
        withdraw = act_button(words, "tournament-button-withdraw", tournament, Act.WITHDRAW)
        request.reply(
            words("tournament-entered", name=show_name(tournament.name), group=show_name(tournament.title)),
            [[withdraw]],
        )


async def withdraw(request: Request, tournament: Tournament) -> None:
    """Once it has begun, the group's button also brings him back."""
    access.require_stage(tournament, Stage.SIGN_UP, Stage.RUNNING)
    entrant, words = tournament.entrant_of(request.user_id), request.words
    if entrant and entrant.state is State.IN:
        set_state(request.runtime, request.transaction, tournament, entrant, State.WITHDRAWN)
        request.toast(words.plain("tournament-withdrawn"), alert=tournament.stage is Stage.RUNNING)
        if request.is_private:
            request.edit(words("tournament-withdrawn"))
    elif entrant and tournament.stage is Stage.RUNNING and not request.is_private:
        _come_back(request, tournament, entrant)
        request.toast(words.plain("tournament-returned"))
    else:
        raise Denied("tournament-not-entered")


def set_state(
    runtime: Runtime, transaction: Transaction, tournament: Tournament, entrant: Entrant, state: State
) -> None:
    """It ends here if he was the last who had a game to play."""
    queries.set_state(transaction, tournament, entrant, state)
    is_played_out = tournament.results and seating.is_played_out(tournament.with_state(entrant, state))
    if tournament.stage is Stage.SIGN_UP:
        post_as_card(runtime, transaction, tournament, rank=Rank.REFRESH)
    elif is_played_out and not games.open_table(runtime.tables, tournament):
        queries.finish(transaction, tournament, runtime.clock.now())
        post_standings(runtime, transaction, tournament, tournament.topic, are_final=True)


def require_room(tournament: Tournament) -> None:
    if len(tournament.active) >= MOST_ENTRANTS:
        raise Denied("tournament-full", limit=MOST_ENTRANTS)


async def follow_group(request: Request) -> bool:
    runtime = request.runtime
    if user := who_left(request.update):
        is_expelled = request.user is None or request.user.id not in (user, runtime.bot.id)
        await _drop_out(runtime, request.group, user, expelled_in=request if is_expelled else None)
    elif request.message and request.message.migrate_from_chat_id:
        # The old card has stayed behind in the old chat.
        tournament = await queries.current(runtime.db, request.group)
        if tournament and tournament.stage is Stage.SIGN_UP:
            post_as_card(runtime, request.transaction, tournament)
    return True


async def forget(runtime: Runtime, transaction: Transaction, user: int) -> None:
    for group in await queries.groups_of_entrant(runtime.db, user):
        await _drop_out(runtime, group, user)
    queries.erase_user(transaction, user)


async def _drop_out(runtime: Runtime, group: int, user: int, *, expelled_in: Request | None = None) -> None:
    """An admin needs nobody's agreement to throw a rival out of the group, so that goes on the record."""
    async with runtime.groups.lock(group):
        tournament, transaction = await queries.current(runtime.db, group), Transaction()
        if tournament and (entrant := tournament.entrant_of(user)) and entrant.state is State.IN:
            if expelled_in and tournament.stage is Stage.RUNNING:
                note = access.admins_note(expelled_in, NoteKind.REMOVED, tournament.games_played)
                queries.add_note(transaction, tournament, note._replace(after=(entrant.number,)))
            set_state(runtime, transaction, tournament, entrant, State.WITHDRAWN)
            await runtime.db.commit(transaction)


def _come_back(request: Request, tournament: Tournament, entrant: Entrant) -> None:
    access.require_stage(tournament, Stage.SIGN_UP, Stage.RUNNING)
    if entrant.state is State.REMOVED:
        raise Denied("tournament-removed-you")
    if entrant.state is State.WITHDRAWN:
        require_room(tournament)
        set_state(request.runtime, request.transaction, tournament, entrant, State.IN)

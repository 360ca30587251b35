"""A tournament's buttons: anyone's, and those by which an admin sets it up, runs it and ends it."""

from msgspec.structs import replace

from tgmafia.features.game import Rules, picked_rules, table_with_rules
from tgmafia.features.moderation import ignored_in
from tgmafia.features.tournament import (
    access,
    deeds,
    entering,
    founding,
    games,
    menus,
    queries,
    record,
    seating,
    wording,
)
from tgmafia.features.tournament.buttons import Act, TournamentTap
from tgmafia.features.tournament.items import StandingsPictureJob, post_as_card
from tgmafia.features.tournament.model import NoteKind, Stage, State, Tournament
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import to_chat, to_uploads
from tgmafia.hosting.table import Occupant
from tgmafia.telegram.keyboards import Screen
from tgmafia.telegram.request import Request
from tgmafia.texts import Words


async def public_tap(_: object, request: Request, callback_data: TournamentTap) -> None:
    runtime, tournament = request.runtime, await access.named(request, callback_data.tournament)
    if callback_data.act is Act.WITHDRAW:
        async with access.held(request, tournament.id) as tournament:
            await entering.withdraw(request, tournament)
    elif request.is_private and not await request.member(tournament.group, request.user_id):
        raise Denied("denied-not-a-member")
    elif callback_data.act is Act.RECORD:
        await record.show_record(request, tournament)
    else:
        await founding.show(request, tournament)
        if tournament.stage is Stage.OVER and request.chat:
            picture, chat = StandingsPictureJob(tournament.id, request.topic), to_uploads(to_chat(request.chat.id))
            runtime.outbox.post(request.transaction, "", chat, picture, f"standings:{tournament.id}", rank=Rank.REPLY)


async def game_tap(_: object, request: Request, callback_data: TournamentTap) -> None:
    """Where anyone may open a game, an entrant may open the next of a tournament that has begun."""
    is_start, known = callback_data.act is Act.START, await access.named(request, callback_data.tournament)
    is_entrant = known.entrant_of(request.user_id) in known.active
    await (request.require_opener if is_entrant and not is_start else request.require_admin)(request.group)
    async with access.held(request, known.id) as tournament:
        access.require_stage(tournament, Stage.SIGN_UP if is_start else Stage.RUNNING)
        if games.open_table(request.tables, tournament):
            raise Denied("tournament-game-is-on")
        rules = await wording.rules_of(request.runtime, tournament, await request.group_words())
        sizes = seating.usable_sizes(tournament, rules.sizes)
        if tournament.results and seating.is_played_out(tournament):
            deeds.finish(request, tournament)
            return
        if not sizes:
            missing = rules.sizes[0] - len(tournament.active)
            raise Denied("tournament-needs", missing=missing) if is_start else Denied("tournament-too-few-left")
        if is_start:
            queries.save_choices(request.transaction, tournament := wording.as_started(tournament, rules))
            post_as_card(request.runtime, request.transaction, tournament)
        host = Occupant(request.user_id, request.name)
        place = request.place._replace(language=tournament.language)
        table = await table_with_rules(request.runtime, place, tournament.rules, host)
        ignored = await ignored_in(request.runtime.db, tournament.group, request.runtime.clock.now())
        async with request.tables.create(table, request.transaction) as change:
            games.seat_next_game(request.tables, change, tournament, sizes, ignored)


async def admin_tap(_: object, request: Request, callback_data: TournamentTap) -> None:
    tap = callback_data
    await request.require_admin(request.group)
    async with access.held(request, tap.tournament) as tournament:
        words = await wording.group_words(request.runtime, tournament)
        rules = await wording.rules_of(request.runtime, tournament, words)
        match tap.act:
            case Act.OPEN_MENU:
                request.reply(*menus.main_menu(words, tournament, rules))
            case Act.DONE:
                request.edit(words("tournament-menu-closed"))
            case Act.RULES | Act.SEATS | Act.GAMES:
                await _choose(request, words, tournament, rules, tap)
            case Act.REMOVE | Act.RESTORE:
                await _remove_or_restore(request, words, tournament, tap)
            case Act.END:
                await _end(request, words, tournament)
            case _:
                request.edit(*await _screen(request, words, tournament, rules, tap))


async def _screen(request: Request, words: Words, tournament: Tournament, rules: Rules, tap: TournamentTap) -> Screen:
    match tap.act:
        case Act.ASK_RULES:
            return await menus.choice_of_rules(request.runtime, words, tournament, tap.number)
        case Act.ASK_SEATS:
            return menus.choice_of_seats(words, tournament, rules)
        case Act.ASK_GAMES:
            return menus.choice_of_games(words, tournament)
        case Act.ENTRANTS:
            return menus.entrants(words, tournament)
        case Act.ASK_END:
            return menus.ending(words, tournament)
        case Act.ASK_GAME:
            return record.choice_of_game(words, tournament, tap.number)
    return menus.main_menu(words, tournament, rules)


async def _choose(request: Request, words: Words, tournament: Tournament, rules: Rules, tap: TournamentTap) -> None:
    access.require_stage(tournament, Stage.SIGN_UP)
    if tap.act is Act.RULES:
        rules = await picked_rules(request.runtime, tournament.group, words.language, tap.number)
        tournament = replace(tournament, rules=rules.name, seats=seating.nearest(rules.sizes, tournament.seats))
    elif tap.act is Act.SEATS and tap.number in rules.sizes:
        tournament = replace(tournament, seats=tap.number)
    elif tap.act is Act.GAMES and tap.number in menus.GAMES_EACH:
        tournament = replace(tournament, games_each=tap.number)
    else:
        raise Denied("denied-outdated")
    queries.save_choices(request.transaction, tournament)
    post_as_card(request.runtime, request.transaction, tournament)
    request.edit(*menus.main_menu(words, tournament, rules))


async def _remove_or_restore(request: Request, words: Words, tournament: Tournament, tap: TournamentTap) -> None:
    kind, state = (NoteKind.REMOVED, State.REMOVED) if tap.act is Act.REMOVE else (NoteKind.RESTORED, State.IN)
    deed = access.admins_note(request, kind, tournament.games_played)._replace(after=(tap.number,))
    if await deeds.do_or_propose(request, words, tournament, deed):
        (entrant,) = (each for each in tournament.entrants if each.number == tap.number)
        request.edit(*menus.entrants(words, tournament.with_state(entrant, state)))


async def _end(request: Request, words: Words, tournament: Tournament) -> None:
    deed = access.admins_note(request, NoteKind.CUT_SHORT, tournament.games_played)
    if await deeds.do_or_propose(request, words, tournament, deed):
        request.edit(wording.note_line(words, tournament, deed))

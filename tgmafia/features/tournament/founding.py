"""/tournament: showing the present one, or founding the next."""

from datetime import datetime
from zoneinfo import ZoneInfo

from aiogram.filters import CommandObject
from babel.dates import format_date
from msgspec.structs import replace

from tgmafia.features.game import rules_or_usual
from tgmafia.features.tournament import access, queries, seating, views, wording
from tgmafia.features.tournament.buttons import Act, NewTournamentTap, TournamentTap
from tgmafia.features.tournament.items import post_as_card
from tgmafia.features.tournament.model import NAME_LENGTH, Stage, Tournament
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import opening
from tgmafia.hosting.outbox.items import Rank
from tgmafia.telegram.keyboards import button
from tgmafia.telegram.request import Request
from tgmafia.texts import clean_name, is_said, paragraphs, show_name
from tgmafia.typed_text import fold

_USUAL_SEATS, _USUAL_GAMES_EACH, _PAST_SHOWN = 8, 2, 8


async def tournament_command(_: object, request: Request, command: CommandObject) -> None:
    typed, present = command.args or "", await queries.current(request.runtime.db, request.group)
    first, _, rest = " ".join(typed.split()).partition(" ")
    is_no_name = not first or is_said(typed, "tournament-words-no-name")
    if is_said(typed, "tournament-words-past") or (not present and is_no_name):
        await _show_past(request, can_found=not present)
    elif not present:
        await _found(request, typed)
    elif is_said(first, "tournament-words-rename"):
        await _rename(request, present, rest)
    elif is_no_name or fold(typed) == fold(present.name):
        await show(request, present)
    else:
        raise Denied("tournament-one-at-a-time", name=present.name)


async def new_tap(_: object, request: Request) -> None:
    words, settings = await request.group_words(), await request.runtime.groups.settings(request.group)
    today = datetime.fromtimestamp(request.runtime.clock.now(), ZoneInfo(settings.time_zone))
    await _found(
        request,
        words.plain("tournament-usual-name", month=format_date(today, "MMMM", words.locale), year=str(today.year)),
    )


async def show(request: Request, tournament: Tournament) -> None:
    runtime = request.runtime
    if tournament.stage is Stage.SIGN_UP:
        post_as_card(runtime, request.transaction, tournament, rank=Rank.REPLY, fresh=True)
        if not request.is_private and request.topic != tournament.topic:
            request.reply(request.words("tournament-elsewhere", name=show_name(tournament.name)))
    else:
        screen = await views.standings_screen(runtime, await wording.group_words(runtime, tournament), tournament)
        request.reply(*screen, merge_key=f"tournament:{tournament.id}:{request.topic}")


async def _show_past(request: Request, *, can_found: bool) -> None:
    words, past = request.words, await queries.latest(request.runtime.db, request.group, _PAST_SHOWN)
    rows = [[button(f"🏆 {name}", TournamentTap(tournament=each, act=Act.SHOW))] for each, name in past.items()]
    found = [[button(words.plain("tournament-button-new"), NewTournamentTap())]] if can_found else []
    text = paragraphs(words("tournament-none") if can_found else None, words("tournament-past") if past else None)
    request.reply(text, found + rows, merge_key=f"tournaments:{request.topic}")


async def _found(request: Request, typed: str) -> None:
    runtime, group = request.runtime, request.group
    opening.require_served(runtime, group)
    await request.require_admin(group)
    name, rules = _usable_name(typed), await rules_or_usual(runtime, group, "", request.words.language)
    seats = seating.nearest(rules.sizes, _USUAL_SEATS)
    async with runtime.groups.lock(group):
        if present := await queries.current(runtime.db, group):
            raise Denied("tournament-one-at-a-time", name=present.name)
        now = runtime.clock.now()
        tournament = Tournament(runtime.new_game_id(), *request.place, name, rules.name, seats, _USUAL_GAMES_EACH, now)
        queries.add(request.transaction, tournament)
        post_as_card(runtime, request.transaction, tournament)
        await runtime.db.commit(request.transaction)


async def _rename(request: Request, present: Tournament, typed: str) -> None:
    await request.require_admin(request.group)
    async with access.held(request, present.id) as tournament:
        access.require_stage(tournament, Stage.SIGN_UP)
        queries.save_choices(request.transaction, replace(tournament, name=_usable_name(typed)))
        post_as_card(request.runtime, request.transaction, tournament, fresh=True)


def _usable_name(typed: str) -> str:
    bare = typed.strip()
    if bare[:1] + bare[-1:] in ('""', "«»", "“”"):
        bare = bare[1:-1]
    name = clean_name(bare, max(len(bare), 1))
    if not name or clean_name(name, NAME_LENGTH) != name:
        raise Denied("tournament-bad-name", limit=NAME_LENGTH)
    return name

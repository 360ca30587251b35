"""The record of a tournament, and corrections to it."""

from functools import partial

from tgmafia.features.tournament import access, deeds, menus, queries, wording
from tgmafia.features.tournament.buttons import Act, CorrectionTap, act_button, numbered_tap
from tgmafia.features.tournament.model import NoteKind, Outcome, Tournament
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Screen, button, choice_rows, in_rows, keyboard, paged
from tgmafia.telegram.request import Request
from tgmafia.texts import Words, join, lines, paragraphs, show_name

_GAMES_ON_A_PAGE = 30


async def show_record(request: Request, tournament: Tournament) -> None:
    runtime = request.runtime
    words = await wording.group_words(runtime, tournament)
    games = (
        words(
            "tournament-record-game",
            number=number,
            names=wording.names_of(words, tournament, tournament.winners(number)),
        )
        for number in range(1, tournament.games_played + 1)
    )
    notes = []
    for note in await queries.notes(runtime.db, tournament):
        local = await wording.local_time(runtime, tournament, note.at)
        notes.append(join(" ", (f"{local:%d.%m %H:%M}", wording.note_line(words, tournament, note))))
    text = paragraphs(
        words("tournament-record", name=show_name(tournament.name)),
        lines(*games),
        lines(*notes),
        wording.scoring(words),
    )
    request.reply(text, merge_key=f"record:{tournament.id}:{request.topic}")


def choice_of_game(words: Words, tournament: Tournament, page: int) -> Screen:
    if not tournament.results:
        raise Denied("tournament-no-results")
    turn = partial(numbered_tap, tournament, Act.ASK_GAME)
    numbers, ways = paged(range(1, tournament.games_played + 1), page, _GAMES_ON_A_PAGE, turn)
    choices = [button(str(number), _as_recorded(tournament, number)) for number in numbers]
    return words("tournament-ask-game"), keyboard(*in_rows(choices, 6), ways, menus.back(words, tournament))


async def correction_tap(_: object, request: Request, callback_data: CorrectionTap) -> None:
    tap = callback_data
    await request.require_admin(request.group)
    async with access.held(request, tap.tournament) as tournament:
        words, results = await wording.group_words(request.runtime, tournament), tournament.game(tap.game_number)
        if not results:
            raise Denied("tournament-no-results")
        winners = tuple(result.entrant for bit, result in enumerate(results) if tap.winners >> bit & 1)
        if tap.is_sure:
            deed = access.admins_note(request, NoteKind.CORRECTED, tap.game_number)
            deed = deed._replace(before=tournament.winners(tap.game_number), after=winners)
            if await deeds.do_or_propose(request, words, tournament, deed):
                request.edit(wording.note_line(words, tournament, deed))
        else:
            request.edit(*_choice_of_winners(words, tournament, tap, winners))


def _as_recorded(tournament: Tournament, number: int) -> CorrectionTap:
    bits = sum(1 << bit for bit, result in enumerate(tournament.game(number)) if result.outcome is Outcome.WIN)
    return CorrectionTap(tournament=tournament.id, game_number=number, winners=bits)


def _choice_of_winners(words: Words, tournament: Tournament, tap: CorrectionTap, winners: tuple[int, ...]) -> Screen:
    names = wording.labels(words, tournament)
    choices = [
        button(
            f"{'🏆' if result.entrant in winners else '▫️'} {names[result.entrant]}",
            tap.model_copy(update={"winners": tap.winners ^ 1 << bit}),
        )
        for bit, result in enumerate(tournament.game(tap.game_number))
    ]
    save = button(words.plain("button-confirm"), tap.model_copy(update={"is_sure": True}), "success")
    return words("tournament-ask-winners", number=tap.game_number), [
        *choice_rows(choices),
        [act_button(words, "button-back", tournament, Act.ASK_GAME), save],
    ]

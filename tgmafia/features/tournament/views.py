"""The sign-up card, the standings, and the news of a game."""

from tgmafia.features.game import Rules, closed_call, leave_button
from tgmafia.features.tournament import queries, seating, wording
from tgmafia.features.tournament.buttons import SIGN_UP, Act, act_button
from tgmafia.features.tournament.games import open_table
from tgmafia.features.tournament.items import SignUpCard, StandingsMessage, TurnMessage
from tgmafia.features.tournament.model import Stage, State, Tournament
from tgmafia.features.tournament.standings import Row, standings
from tgmafia.telegram.keyboards import Button, Keyboard, keyboard
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.wording import deadline_line
from tgmafia.texts import Html, Words, join, lines, paragraphs, show_name

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


async def card_view(context: RenderContext, item: SignUpCard) -> Outgoing | None:
    runtime = context.runtime
    if not (tournament := await queries.find(runtime.db, item.tournament)):
        return None
    words = await wording.group_words(runtime, tournament)
    rules, active = await wording.rules_of(runtime, tournament, words), tournament.active
    names = wording.names_of(words, tournament, [entrant.number for entrant in active])
    text = paragraphs(
        terms(words, tournament, rules),
        words("tournament-entrants", count=len(active), names=names) if active else None,
        wording.scoring(words),
        words("tournament-how-to-enter" if tournament.stage is Stage.SIGN_UP else "tournament-begun"),
    )
    if tournament.stage is not Stage.SIGN_UP:
        return Outgoing(text, topic=tournament.topic)
    link = runtime.start_link(SIGN_UP + tournament.id)
    rows = [
        [
            Button(words.plain("tournament-button-enter"), url=link, style="success"),
            act_button(words, "tournament-button-withdraw", tournament, Act.WITHDRAW),
        ],
        [
            act_button(words, "tournament-button-manage", tournament, Act.OPEN_MENU),
            act_button(words, "tournament-button-start", tournament, Act.START),
        ],
    ]
    return Outgoing(text, rows, topic=tournament.topic)


def terms(words: Words, tournament: Tournament, rules: Rules) -> Html:
    started = wording.as_started(tournament, rules) if tournament.stage is Stage.SIGN_UP else tournament
    missing = rules.sizes[0] - len(tournament.active)
    return lines(
        _title(words, tournament),
        words("tournament-terms", rules=show_name(rules.title), seats=tournament.seats, each=started.games_each),
        words("tournament-needs", missing=missing)
        if missing > 0
        else words("tournament-length", games=wording.games_in_all(started, rules)),
    )


async def standings_view(context: RenderContext, item: StandingsMessage) -> Outgoing | None:
    if not (tournament := await queries.find(context.runtime.db, item.tournament)):
        return None
    words = await wording.group_words(context.runtime, tournament)
    return Outgoing(*await standings_screen(context.runtime, words, tournament), topic=item.topic)


async def standings_screen(runtime: Runtime, words: Words, tournament: Tournament) -> tuple[Html, Keyboard]:
    rules, rows = await wording.rules_of(runtime, tournament, words), standings(tournament)
    is_over, played = tournament.stage is Stage.OVER, tournament.games_played
    is_between_games = not (is_over or open_table(runtime.tables, tournament))
    labels = wording.labels(words, tournament)
    forfeiting = tournament.forfeiting(await queries.notes(runtime.db, tournament))
    champions = [row.entrant.number for row in rows if row.place == 1]
    progress = words("tournament-progress", played=played, games=wording.games_in_all(tournament, rules))
    if is_over:
        names = wording.names_of(words, tournament, champions)
        progress = words("tournament-over", count=len(champions), names=names)
    text = paragraphs(
        lines(_title(words, tournament), progress),
        lines(*(_row(words, row, labels[row.entrant.number], is_final=is_over) for row in rows)),
        words("tournament-legend"),
        _next_game(words, tournament, rules) if is_between_games else None,
        words("tournament-note-forfeited", after=wording.names_of(words, tournament, forfeiting))
        if forfeiting and not is_over
        else None,
    )
    return text, keyboard(
        [None if is_over else act_button(words, "tournament-button-next", tournament, Act.NEXT, "success")],
        [
            act_button(words, "tournament-button-record", tournament, Act.RECORD),
            act_button(words, "tournament-button-manage", tournament, Act.OPEN_MENU),
        ],
        [None if is_over else act_button(words, "tournament-button-withdraw-or-return", tournament, Act.WITHDRAW)],
    )


async def turn_view(context: RenderContext, item: TurnMessage) -> Outgoing | None:
    table, words, chat = context.table, context.words, context.address.chat_id or 0
    tournament = await queries.find(context.runtime.db, item.tournament)
    if not (tournament and table.in_lobby):
        return closed_call(context)
    games = wording.games_in_all(tournament, await wording.rules_of(context.runtime, tournament, words))
    heading = words("tournament-game", name=show_name(tournament.name), number=tournament.games_played + 1, games=games)
    debts = seating.owed(tournament)
    if chat > 0 and not table.seat_of(chat):
        return Outgoing(words("lobby-left")) if context.pages else None
    if chat > 0:
        own = tournament.entrant_of(chat)
        extra = None if own and debts.get(own.number) else words("tournament-extra-game")
        if own and own.number in tournament.forfeiting(await queries.notes(context.runtime.db, tournament)):
            extra = words("tournament-forfeited-game")
        seated = words("tournament-seated", group=show_name(table.title))
        return Outgoing(lines(heading, seated, extra, deadline_line(table, words)), [[leave_button(words, table)]])
    resting = [entrant.number for entrant in tournament.active if not table.seat_of(entrant.user)]
    names = wording.names_of(words, tournament, resting)
    return Outgoing(lines(heading, words("tournament-resting", names=names) if resting else None))


def _title(words: Words, tournament: Tournament) -> Html:
    return words("tournament-title", name=show_name(tournament.name))


def _row(words: Words, row: Row, name: str, *, is_final: bool) -> Html:
    place = (_MEDALS.get(row.place) if is_final else None) or f"{row.place}."
    line = words("tournament-row", place=place, name=show_name(name), games=row.games, **row.score._asdict())
    return join(" ", (line, None if row.entrant.state is State.IN else words("tournament-withdrawn-mark")))


def _next_game(words: Words, tournament: Tournament, rules: Rules) -> Html:
    if not (sizes := seating.usable_sizes(tournament, rules.sizes)):
        return words("tournament-too-few-left")
    names = wording.names_of(words, tournament, [entrant.number for entrant in seating.next_table(tournament, sizes)])
    key = "tournament-replay" if tournament.replay else "tournament-next-up"
    return words(key, number=tournament.games_played + 1, names=names)

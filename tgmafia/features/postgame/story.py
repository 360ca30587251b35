"""What the result tells beside who won: its length, the deciding move, each change of rating, and achievements."""

from tgmafia.chronicle.chapters import word_argument
from tgmafia.chronicle.notes import Move
from tgmafia.engine import Seat
from tgmafia.features import achievements
from tgmafia.features.game import result_message
from tgmafia.features.postgame.deciding import Decision
from tgmafia.features.postgame.records import StartNote, notes_of
from tgmafia.features.stats import rating_changes
from tgmafia.hosting.outbox.items import ResultMessage
from tgmafia.hosting.table import Table
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import Html, Narrator, Words, join, lines, paragraphs


async def result_view(context: RenderContext, _: ResultMessage) -> Outgoing:
    table, notes = context.table, await notes_of(context.runtime, context.table)
    story = paragraphs(
        *(_decision(context.narrator, note) for note in notes if isinstance(note, Decision)),
        _length(table, context.words, next((note.at for note in notes if isinstance(note, StartNote)), None)),
    )
    scores = await rating_changes(context.runtime.db, table.id)
    changes = {seat: _change(*scores[user]) for seat, user in table.humans.items() if user in scores}
    return await result_message(
        context, story, changes, await achievements.news(context.runtime, table, context.narrator)
    )


def _length(table: Table, words: Words, began_at: float | None) -> Html:
    rounds = words("story-rounds", count=table.state.round) if table.state.round else None
    if began_at is None or table.ended_at is None:
        return words("story-length", length=rounds) if rounds else Html()
    minutes = max(round((table.ended_at - began_at) / 60), 1)
    if minutes < 120:
        time = words("story-minutes", count=minutes)
    elif minutes < 48 * 60:
        time = words("story-hours", count=round(minutes / 60))
    else:
        time = words("story-days", count=round(minutes / 60 / 24))
    return words("story-length", length=join(", ", (time, rounds)))


def _decision(narrator: Narrator, decision: Decision) -> Html:
    movers: dict[Html, list[Seat]] = {}
    for move in decision.moves:
        movers.setdefault(_move(narrator, move), []).append(move.seat)
    named = {arg.value for move in decision.moves for arg in move.args}
    fallen = [seat for seat in decision.fallen if seat not in named]
    told = lines(
        *(join(" — ", (join(", ", map(narrator.mention, seats)), move)) for move, seats in movers.items()),
        narrator.words("story-fallen", players=narrator.players(fallen)) if fallen else None,
        narrator.trace(decision.trace),
    )
    return told and lines(narrator.words("story-decided", phase=narrator.phase(decision.phase, decision.round)), told)


def _move(narrator: Narrator, move: Move) -> Html:
    chosen = filter(None, (word_argument(narrator, arg) for arg in move.args))
    return join(": ", (narrator.words(move.text_key), join(" · ", chosen)))


def _change(old: int, new: int) -> str:
    return f"{new}\u00a0({new - old:+})".replace("-", "\N{MINUS SIGN}")

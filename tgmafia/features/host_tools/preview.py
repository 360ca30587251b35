"""How the phase would end if the game master closed it now."""

from msgspec import field

from tgmafia.engine import numbered
from tgmafia.hosting.outbox.items import OutboxItem
from tgmafia.hosting.play import idling, phases
from tgmafia.hosting.table import Ending
from tgmafia.hosting.tables.change import Change, FactCounts
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import lines, paragraphs, show_name


class PreviewMessage(OutboxItem, frozen=True, tag="PreviewPost"):
    turn: int = field(name="turn")


async def preview_view(context: RenderContext, item: PreviewMessage) -> Outgoing | None:
    table, game, narrator, words = context.table, context.game, context.narrator, context.words
    if table.ending or item.turn != game.turn:
        return None
    title = words("desk-preview-title", phase=narrator.phase(game.phase, game.round), group=show_name(table.title))
    # The real close, in a change that is never committed.
    trial = Change(context.runtime, table)
    if absent := phases.missing_from_roll_call(trial):
        redeal = words("notice-redeal", names=narrator.players(tuple(absent)))
        return Outgoing(paragraphs(title, lines(words("desk-preview-public"), redeal)), secret=True)
    phases.close_phase(trial)
    (_, done), *_ = trial.steps
    warned = idling.idle_seats(trial.table)[0] if trial.table.is_running and trial.game.round != game.round else []
    warning = words(idling.warning(context.pack), group=show_name(table.title))
    facts = numbered(done.facts, table.attachment(FactCounts).told)
    public = lines(
        narrator.facts((fact for fact in facts if fact.is_public), game.turn),
        *(words("notice-removed-idle", player=narrator.player(seat)) for seat in sorted(trial.vacated)),
        words("result-deserted") if trial.table.ending is Ending.DESERTED else None,
    )
    private = [
        lines(words("desk-preview-private", players=narrator.players(audience)), narrator.facts(told, game.turn))
        for audience in dict.fromkeys(fact.to for fact in done.facts)
        if isinstance(audience, tuple) and audience and (told := [fact for fact in facts if fact.to == audience])
    ]
    text = paragraphs(
        title,
        lines(words("desk-preview-public"), public or words("desk-preview-nothing")),
        *private,
        lines(words("desk-preview-private", players=narrator.players(tuple(warned))), warning) if warned else None,
        lines(words("desk-preview-trace"), narrator.trace(done.trace)) if done.trace else None,
        narrator.outcome(done.game.result.outcome) if done.game.result else None,
    )
    return Outgoing(text, secret=True)

"""How a game ended, for the group and for each player."""

from tgmafia.features.game.buttons import RematchTap
from tgmafia.features.game.views.facts import private_facts, public_report
from tgmafia.hosting.outbox.items import FarewellMessage, ResultMessage
from tgmafia.hosting.table import Ending
from tgmafia.telegram.keyboards import button, keyboard
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import Html, join, lines, paragraphs, show_name

RESULT_TAG = "#mafia_result"


async def result_view(context: RenderContext, _: ResultMessage) -> Outgoing:
    table, game, words = context.table, context.game, context.words
    winners = game.result.winners if game.result else ()
    rest = [seat for seat in game.seats if seat not in winners]
    text = paragraphs(
        public_report(context.narrator, await context.told(table.opening_step)),
        _outcome(context),
        lines(words("result-winners"), *(_line(context, seat) for seat in winners)) if winners else None,
        lines(words("result-others" if winners else "result-roles"), *(_line(context, seat) for seat in rest))
        if rest
        else None,
        lines(words("result-seed", seed=game.seed), RESULT_TAG),
    )
    rematch = button(words.plain("button-rematch"), RematchTap(game=table.id), "success")
    return Outgoing(text, keyboard([rematch], *await context.more_buttons("result")))


async def farewell_view(context: RenderContext, item: FarewellMessage) -> Outgoing:
    table, game, words = context.table, context.game, context.words
    has_won = game.result is not None and item.seat in game.result.winners
    text = paragraphs(
        words("farewell-title", group=show_name(table.title)),
        context.narrator.facts(private_facts(await context.told(table.opening_step), item.seat), game.turn),
        lines(_outcome(context), words("farewell-won") if has_won else words("farewell-thanks")),
    )
    return Outgoing(text, secret=True, silent=True)


def _outcome(context: RenderContext) -> Html:
    result = context.game.result
    if result is None or context.table.ending is Ending.DESERTED:
        return context.words("result-deserted")
    return context.narrator.outcome(result.outcome)


def _line(context: RenderContext, seat: int) -> Html:
    player, narrator = context.game.player(seat), context.narrator
    changed_sides = player.side != context.pack.role(player.role).side
    role = join(", ", (narrator.role(player.role), narrator.word(player.side, "side") if changed_sides else None))
    line = join(" — ", (narrator.entry(seat), role))
    return line if player.alive else context.words("result-fallen", line=line)

"""How a game ended, for the group and for each player."""

from collections.abc import Mapping, Sequence

from tgmafia.features.game.buttons import RematchTap
from tgmafia.features.game.views.facts import private_facts, public_report
from tgmafia.hosting.outbox.items import FarewellMessage, ResultMessage
from tgmafia.hosting.table import SOLO_SEAT, Ending
from tgmafia.telegram.keyboards import button, keyboard
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import Html, join, lines, paragraphs, show_name

RESULT_TAG = "#mafia_result"


async def result_view(context: RenderContext, _: ResultMessage) -> Outgoing:
    return await result_message(context, Html(), {})


async def result_message(
    context: RenderContext, story: Html, ratings: Mapping[int, str], earned: Html | None = None
) -> Outgoing:
    """`ratings` are by seat."""
    table, game, words = context.table, context.game, context.words
    winners = game.result.winners if game.result else ()
    rest = [seat for seat in game.seats if seat not in winners]

    def listed(title: str, seats: Sequence[int]) -> Html | None:
        rows = [join(" · ", (_line(context, seat), ratings.get(seat))) for seat in seats]
        return lines(words(title), *rows) if rows else None

    text = paragraphs(
        public_report(context.narrator, await context.told(table.opening_step)),
        lines(_outcome(context), _own_outcome(context) if table.is_solo else None),
        story,
        listed("result-winners", winners),
        listed("result-others" if winners else "result-roles", rest),
        words("result-ratings") if ratings else _practice(context),
        earned,
        lines(None if table.is_solo else words("result-seed", seed=game.seed), RESULT_TAG),
    )
    rematch = button(words.plain("button-rematch"), RematchTap(game=table.id), "success")
    return Outgoing(text, keyboard([None if table.is_solo else rematch], *await context.more_buttons("result")))


async def farewell_view(context: RenderContext, item: FarewellMessage) -> Outgoing:
    table, game, words = context.table, context.game, context.words
    has_won = game.result is not None and item.seat in game.result.winners
    text = paragraphs(
        words("farewell-title", group=show_name(table.title)),
        context.narrator.facts(private_facts(await context.told(table.opening_step), item.seat), game.turn),
        lines(_outcome(context), words("farewell-won") if has_won else words("farewell-thanks")),
        _practice(context),
    )
    return Outgoing(text, secret=True, silent=True)


def _practice(context: RenderContext) -> Html | None:
    table = context.table
    if table.is_solo:
        return context.words("solo-unrated")
    return context.words("result-unrated" if table.counts else "result-practice") if table.practice else None


def _own_outcome(context: RenderContext) -> Html | None:
    if context.table.ending is not Ending.PLAYED or context.game.result is None:
        return None
    return context.words("solo-won" if SOLO_SEAT in context.game.result.winners else "solo-lost")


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

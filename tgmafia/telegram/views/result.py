"""How a game ended, for the group and for each player."""

from tgmafia.hosting.posts import FarewellPost, ResultPost
from tgmafia.hosting.table import Ending
from tgmafia.telegram.messages import Outgoing, button, keyboard
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.taps import RematchTap
from tgmafia.telegram.views.parts import private_facts, public_report
from tgmafia.texts import Html, join, lines, paragraphs, show_name

RESULT_TAG = "#mafia_result"


async def result_view(parcel: Parcel, _: ResultPost) -> Outgoing:
    table, game, words = parcel.table, parcel.game, parcel.words
    winners = game.result.winners if game.result else ()
    rest = [seat for seat in game.seats if seat not in winners]
    text = paragraphs(
        public_report(parcel.narrator, await parcel.told(table.opening_step)),
        _outcome(parcel),
        lines(words("result-winners"), *(_line(parcel, seat) for seat in winners)) if winners else None,
        lines(words("result-others" if winners else "result-roles"), *(_line(parcel, seat) for seat in rest))
        if rest
        else None,
        lines(words("result-seed", seed=game.seed), RESULT_TAG),
    )
    rematch = button(words.plain("button-rematch"), RematchTap(game=table.id), "success")
    return Outgoing(text, keyboard([rematch], *await parcel.more_buttons("result")))


async def farewell_view(parcel: Parcel, post: FarewellPost) -> Outgoing:
    table, game, words = parcel.table, parcel.game, parcel.words
    has_won = game.result is not None and post.seat in game.result.winners
    text = paragraphs(
        words("farewell-title", group=show_name(table.title)),
        parcel.narrator.facts(private_facts(await parcel.told(table.opening_step), post.seat), game.turn),
        lines(_outcome(parcel), words("farewell-won") if has_won else words("farewell-thanks")),
    )
    return Outgoing(text, secret=True, silent=True)


def _outcome(parcel: Parcel) -> Html:
    result = parcel.game.result
    if result is None or parcel.table.ending is Ending.DESERTED:
        return parcel.words("result-deserted")
    return parcel.words(f"outcome-{result.outcome}")


def _line(parcel: Parcel, seat: int) -> Html:
    player, narrator = parcel.game.player(seat), parcel.narrator
    changed_sides = player.side != parcel.pack.role(player.role).side
    role = join(", ", (narrator.role(player.role), narrator.word(player.side, "side") if changed_sides else None))
    line = join(" — ", (narrator.entry(seat), role))
    return line if player.alive else parcel.words("result-fallen", line=line)

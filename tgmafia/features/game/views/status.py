"""The pinned status."""

from typing import Any

from tgmafia.engine import Pack
from tgmafia.hosting.outbox.items import StatusMessage
from tgmafia.hosting.table import Table
from tgmafia.referee import seal_of
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.wording import deadline_line
from tgmafia.texts import Html, Narrator, bold, join, lines, paragraphs, show_name


async def status_view(context: RenderContext, _: StatusMessage) -> Outgoing | None:
    table, words = context.table, context.words
    seal = words("status-seal", hash=seal_of(context.game.seed))
    if table.ending:
        return Outgoing(paragraphs(words("status-over", pack=words("pack")), seal)) if context.pages else None
    return Outgoing(paragraphs(status_text(table, context.pack, context.narrator), seal), pinned=True, silent=True)


def status_text(table: Table, pack: Pack[Any], narrator: Narrator) -> Html:
    game, words = table.state, narrator.words
    out = [
        join(
            " — ",
            (narrator.entry(player.seat), narrator.role(role) if (role := pack.shown_role(game, player)) else None),
        )
        for player in game.players
        if not player.alive
    ]
    return paragraphs(
        lines(join(" · ", (bold(narrator.phase(game.phase, game.round)), words("pack"))), deadline_line(table, words)),
        lines(words("status-alive", count=len(game.living)), *map(narrator.entry, game.seats_of())),
        lines(words("status-out", count=len(out)), *out) if out else None,
        narrator.remarks(pack.board(game)),
        None if table.counts else words("lobby-practice"),
        words("status-master", host=show_name(table.host.name)) if table.host and table.has_master else None,
    )

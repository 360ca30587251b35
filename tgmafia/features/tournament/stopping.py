"""/stopgame from someone who plays in a tournament's game. A replay must not be his way out of a defeat."""

from tgmafia.features.tournament.buttons import StopTap
from tgmafia.features.tournament.games import TournamentGame
from tgmafia.hosting.play import phases
from tgmafia.hosting.table import Table
from tgmafia.telegram.keyboards import button
from tgmafia.telegram.request import Request
from tgmafia.texts import show_name


async def own_game(_: object, request: Request) -> dict[str, Table] | bool:
    """A filter. An anonymous admin may be any of the players."""
    here = None if request.is_private else request.tables.at(request.group, request.topic)
    user = request.user.id if request.user else None
    for table in [here] if here else request.tables.of_user(user or 0):
        players = table.attachment(TournamentGame).players
        is_near = request.is_private or table.group == request.group
        if players and is_near and not table.is_stalled and (user is None or user in players):
            return {"table": table}
    return False


async def warn(_: object, request: Request, table: Table) -> None:
    await request.require_host(table)
    request.is_for_all, words = True, request.words
    stop = button(words.plain("tournament-button-stop"), StopTap(game=table.id), "danger")
    request.reply(words("tournament-ask-stop", name=show_name(request.name)), [[stop]])


async def stop_tap(_: object, request: Request, callback_data: StopTap) -> None:
    table, words = request.table(callback_data.game), await request.words_of_chat()
    await request.require_host(table)
    request.is_for_all = True
    async with request.change(table) as change:
        phases.stop(change, request.name, request.user_id)
        request.edit(words("tournament-stopped", name=show_name(request.name)))

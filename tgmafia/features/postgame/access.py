"""Who may see a finished game's secrets."""

from tgmafia.features.postgame.records import has_result
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Table
from tgmafia.telegram.request import Request


async def finished_table(request: Request, game_id: str) -> Table:
    """The game that a button or a link names, if this user may see its secrets."""
    table = await request.tables.find(game_id)
    if table is None:
        raise Denied("postgame-gone")
    if not request.is_private and table.group != request.group:
        raise Denied("denied-foreign")
    if not await request.member(table.group, request.user_id):
        raise Denied("postgame-members-only")
    if not has_result(table):
        raise Denied("postgame-not-over")
    return table

"""The notice of a new lobby."""

from tgmafia.features.next_game.notices import NextGameMessage
from tgmafia.telegram.keyboards import Button
from tgmafia.telegram.links import JOIN
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.wording import deadline_line
from tgmafia.texts import lines, show_name


async def next_game_view(context: RenderContext, _: NextGameMessage) -> Outgoing | None:
    table, words = context.table, context.words
    if not table.in_lobby:
        return None
    text = lines(words("next-notice", group=show_name(table.title), pack=words("pack")), deadline_line(table, words))
    join = Button(words.plain("button-join"), url=context.runtime.start_link(JOIN + table.id), style="success")
    return Outgoing(text, [[join]])

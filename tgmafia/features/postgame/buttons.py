"""The result's buttons for the chronicle, the game file and the trace."""

from tgmafia.features.postgame import trace
from tgmafia.features.postgame.documents import Document, DocumentTap
from tgmafia.telegram.keyboards import Button, Keyboard, button
from tgmafia.telegram.sending.context import RenderContext


async def result_buttons(context: RenderContext) -> Keyboard:
    game, words = context.table.id, context.words
    link = context.runtime.start_link(trace.TRACE_LINK + game)
    return [
        [
            button(words.plain("postgame-button-chronicle"), DocumentTap(game=game, document=Document.CHRONICLE)),
            button(words.plain("postgame-button-file"), DocumentTap(game=game, document=Document.GAME_FILE)),
        ],
        [Button(words.plain("postgame-button-trace"), url=link)],
    ]

"""Buttons that lead a player from the chat that he is in to where he must go."""

from tgmafia.features.game.buttons import MyPanelTap
from tgmafia.hosting.outbox.items import CardMessage, PanelMessage
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.hosting.tags import tag_of
from tgmafia.storage import outbox
from tgmafia.telegram.keyboards import Button, Keyboard, button, keyboard
from tgmafia.telegram.links import group_link
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import Words

# A panel follows its card at once.
_LEAD_ON_BY_THEMSELVES = (tag_of(PanelMessage), tag_of(CardMessage))


def my_panel_button(words: Words, key: str = "button-back-to-game") -> Button:
    return button(words.plain(key), MyPanelTap())


def private_chat_button(context: RenderContext) -> Button:
    return Button(context.words.plain("button-to-private"), url=context.runtime.private_chat_link)


async def group_button(context: RenderContext) -> Button | None:
    """To the latest of the game's messages that is out."""
    table, chat_id = context.table, context.runtime.groups.chat_of(context.table.group)
    for key in ("result", f"phase:{table.turn}", f"phase:{table.turn - 1}", "lobby"):
        for page in await outbox.sent_pages(context.runtime.db, (table.id, GROUP, key)):
            if page.chat_id == chat_id and (link := group_link(chat_id, table.topic, page.message_id)):
                return Button(context.words.plain("button-to-group"), url=link)
    return None


async def onward_buttons(context: RenderContext) -> Keyboard:
    """Under any other private message, so that the last one never leaves a player stranded."""
    user = context.address.chat_id or 0
    if context.row.kind in _LEAD_ON_BY_THEMSELVES or (context.found_table and context.table.is_solo):
        return []
    if any(table.is_running for table in context.runtime.tables.holding(user)):
        return [[my_panel_button(context.words)]]
    has_played = context.found_table is not None and context.table.seat_of(user) is not None
    return keyboard([await group_button(context) if has_played else None])

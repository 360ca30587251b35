"""Short messages."""

from tgmafia.hosting.outbox.items import Notice, ReminderMessage, UnusedWordsMessage
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.wording import moment, pause_limit
from tgmafia.texts import lines, quotation, show_name
from tgmafia.texts.catalogue import Argument


async def notice_view(context: RenderContext, item: Notice) -> Outgoing | None:
    if item.key == "notice-joined" and not context.table.in_lobby:
        # It would come after his card and panel, and bury them.
        return None
    arguments: dict[str, Argument] = {"group": show_name(context.table.title), **item.values}
    arguments["limit"] = pause_limit(context.table, context.words, by_host=item.key == "notice-paused")
    arguments |= {name: show_name(value) for name, value in item.names.items()}
    arguments |= {name: context.narrator.player(seat) for name, seat in item.seats.items()}
    return Outgoing(context.words(item.key, **arguments), secret=context.row.recipient != GROUP)


async def reminder_view(context: RenderContext, item: ReminderMessage) -> Outgoing | None:
    """Only format 1 posted these."""
    table, game = context.table, context.game
    if item.turn != table.turn or table.deadline is None:
        return None
    phase, when = context.narrator.phase(game.phase, game.round), moment(table, context.words, table.deadline)
    return Outgoing(context.words("reminder", phase=phase, group=show_name(table.title), when=when), secret=True)


async def unused_words_view(context: RenderContext, item: UnusedWordsMessage) -> Outgoing:
    told = context.words("words-unused", group=show_name(context.table.title))
    return Outgoing(lines(told, quotation(item.text)), secret=True, silent=True)

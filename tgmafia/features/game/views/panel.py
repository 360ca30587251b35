"""A seat's private message: what is going on, what he was told, what he can do, and the way to the group."""

from dataclasses import replace

from tgmafia.engine import Fact, Seat, has_ballot
from tgmafia.features.game import typed_words
from tgmafia.features.game.daylight import is_dark
from tgmafia.features.game.items import GroupPanelMessage
from tgmafia.features.game.panel_updates import Panels
from tgmafia.features.game.views.card import digest_buttons, full_role_button, role_in_brief, shortcut_buttons
from tgmafia.features.game.views.facts import private_facts
from tgmafia.features.game.views.navigation import group_button, my_panel_button, private_chat_button
from tgmafia.features.game.views.picker import Picker, is_numbered
from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.outbox.items import PanelMessage, Rank
from tgmafia.hosting.outbox.recipients import MASTER
from tgmafia.hosting.play.panel import Panel, panel_of
from tgmafia.hosting.timing.schedule import ends_when_all_press
from tgmafia.storage.journal import Entry
from tgmafia.telegram.keyboards import Screen, keyboard
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.allowances import Priority
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.sending.delivery import discard
from tgmafia.telegram.wording import deadline_line, describe_order, pick_line
from tgmafia.texts import Html, bold, join, lines, paragraphs, show_name

_OWN_DEATH = "you_died"
"""A pack that tells a fact of this kind has broken the news itself."""


async def panel_view(context: RenderContext, item: PanelMessage) -> Outgoing | None:
    table, words, seat = context.table, context.words, item.seat
    panels, for_master = table.attachment(Panels), context.row.recipient == MASTER
    entries = await _entries(context, item)
    is_current = item.turn == (table.turn if for_master or seat not in panels.current else panels.current[seat].turn)
    if item.last_turn or not (table.is_running and is_current) or context.game.player(seat).removed:
        return await _closed(context, item, entries)
    news, player = private_facts(entries, seat), context.game.player(seat)
    if seat in panels.timeless and not for_master:
        title = words("panel-title-timeless", group=show_name(table.title))
        body = words("panel-follow-group" if player.alive else "panel-watch")
        rows = [[my_panel_button(words, "button-vote-here")]] if player.alive else []
    else:
        title = _title(context, context.game.phase, context.game.round)
        body, rows = move_screen(context, seat, context.address.chat_id, may_type=not for_master)
        body = paragraphs(body, deadline_line(table, words) if rows or player.alive else None)
    is_composing = table.unfinished_order(context.address.chat_id) is not None
    text = paragraphs(
        title,
        words("panel-on-behalf", player=context.narrator.player(seat)) if for_master else None,
        words("panel-reminder") if item.rings else None,
        _news(context, seat, news, item.turn),
        context.narrator.remarks(context.pack.reminders(context.game, player)),
        body,
    )
    if not (is_composing or for_master):
        rows += keyboard(*digest_buttons(context), [await group_button(context)])
    rings = item.rings or (context.row.rank == Rank.PROMPT and not context.pages)
    return Outgoing(text, rows, secret=True, silent=not rings)


async def group_panel_view(context: RenderContext, item: GroupPanelMessage) -> Outgoing | None:
    """His role and his move in the group, for his eyes alone. The private chat has both as well."""
    table, seat = context.table, context.table.seat_of(item.user)
    if seat is None or not table.is_running or not table.holds(item.user):
        return None
    language = (await context.runtime.people.profile(item.user)).language or table.language
    context = replace(context, address=context.address._replace(language=language))
    game, narrator, words = context.game, context.narrator, context.words
    face = context.pack.card(game, game.player(seat)).face
    body, rows = move_screen(context, seat, item.user, may_type=False)
    is_writing = item.user in table.unfinished_orders and table.unfinished_orders[item.user].awaits_text
    text = paragraphs(
        words("panel-title-alone", phase=bold(narrator.phase(game.phase, game.round)), seat=seat),
        lines(words("card-role", role=narrator.role(face)), role_in_brief(words, face)),
        body,
        words("panel-write-in-private") if is_writing else None,
    )
    rows += keyboard([private_chat_button(context) if is_writing else full_role_button(context, face)])
    return Outgoing(text, rows, secret=True, silent=True, edits=item.edits, only_for=item.user)


def _title(context: RenderContext, phase: str, number: int) -> Html:
    return context.words(
        "panel-title", phase=bold(context.narrator.phase(phase, number)), group=show_name(context.table.title)
    )


async def _entries(context: RenderContext, item: PanelMessage) -> list[Entry]:
    """From the step that opened its first phase. What the deal told him is on his card."""
    last_turn = item.last_turn or context.table.turn
    told = await context.told(item.opening_step)
    # The game's last close opens no phase, and the farewell tells of it.
    return [entry for entry in told if entry.turn and item.turn <= entry.turn + entry.closes <= last_turn]


def _news(context: RenderContext, seat: Seat, facts: list[Fact], turn: int) -> Html:
    is_unsaid = not context.game.player(seat).alive and all(fact.kind != _OWN_DEATH for fact in facts)
    return lines(context.words("panel-you-are-out") if is_unsaid else None, context.narrator.facts(facts, turn))


async def _closed(context: RenderContext, item: PanelMessage, entries: list[Entry]) -> Outgoing | None:
    """What he was told stays, with no button or countdown. One that was never sent is worth only its news."""
    news = context.narrator.facts(private_facts(entries, item.seat), item.turn)
    # Deleting takes nothing from Telegram's allowance, but works for two days only.
    is_short_of_room = context.table.pace is Pace.LIVE and context.runtime.scheduler.room(Priority.ATMOSPHERE) <= 0
    if not news and (is_short_of_room or not context.pages):
        await discard(context)
        return None
    title = _title(context, item.phase, item.round)
    return Outgoing(paragraphs(title, news or context.words("panel-over")), secret=True, silent=True)


def move_screen(context: RenderContext, seat: Seat, viewer: int | None, *, may_type: bool) -> Screen:
    """With `may_type`, whatever he sends to this chat is offered for his move."""
    table, pack, game = context.table, context.pack, context.game
    panel = panel_of(table, pack, seat, viewer)
    picker = Picker(context, panel)
    if viewer and (text := table.attachment(typed_words.HeldWords).texts.get(viewer)):
        moves = typed_words.text_moves(table, pack, viewer)
        games, packs = context.runtime.tables.of_user(viewer), context.runtime.packs
        return picker.ask_about(text, moves, has_listeners=typed_words.has_listeners(games, packs, viewer))
    shortcuts = shortcut_buttons(context, seat) if viewer == table.occupant(seat).user else []
    question, rows = picker.show(shortcuts, may_type=may_type)
    is_voting = any(each.on_ballot for each in (*panel.moves, *(standing.action for standing in panel.standing)))
    is_listening = game.player(seat).alive and not pack.phase(game.phase).secret
    heading = context.narrator.remarks(pack.heading(game)) if is_voting or is_listening else None
    picks = (pick_line(context, order) for order in panel.team_picks)
    return paragraphs(heading, lines(*picks), _standing(context, panel), question or _guidance(context, panel)), rows


def _standing(context: RenderContext, panel: Panel) -> Html:
    words, numbered = context.words, is_numbered(panel)
    saved = (
        words("panel-saved", order=join(" ", (f"{number}." if numbered else None, describe_order(context, each.order))))
        for number, each in enumerate(panel.standing, 1)
    )
    return lines(
        *saved,
        *(words("panel-replaced", order=describe_order(context, order, with_text=False)) for order in panel.replaced),
        words("panel-passed") if panel.has_passed else None,
    )


def _guidance(context: RenderContext, panel: Panel) -> Html | None:
    """Where nothing is asked of him."""
    game, words = context.game, context.words
    if panel.has_answered:
        return words("panel-may-add") if panel.moves else None
    if context.table.is_solo:
        return None
    if not game.player(panel.seat).alive:
        return words("panel-watch")
    if panel.may_skip and ends_when_all_press(context.table, context.pack):
        return words("picker-skip-to-hurry")
    if panel.standing:
        return None
    if not context.pack.phase(game.phase).secret:
        return words("panel-others-vote" if has_ballot(context.pack, game.phase) else "panel-talk")
    if panel.asides:
        return words("picker-only-asides")
    return words("picker-no-move" if is_dark(context.pack, game) else "picker-no-move-by-day")

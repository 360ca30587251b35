"""The words of a solo game's own messages."""

from tgmafia.engine import SetupPack, Topic, ballot_orders, forms, topics
from tgmafia.features import game, setups, talk
from tgmafia.features.solo.buttons import OnwardTap, StartTap, menu_button
from tgmafia.features.solo.items import LatestPanel, SoloIntro, SoloNews, SoloPanel
from tgmafia.features.solo.rules import rules_of
from tgmafia.hosting.play.panel import panel_of
from tgmafia.hosting.play.talk.allies import computer_allies
from tgmafia.hosting.play.talk.floor import Floor, is_day
from tgmafia.hosting.table import SOLO_SEAT
from tgmafia.telegram.keyboards import Keyboard, button, keyboard
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.sending.delivery import discard
from tgmafia.telegram.wording import cast_line
from tgmafia.texts import Html, bold, join, lines, paragraphs, show_name


async def intro_view(context: RenderContext, _: SoloIntro) -> Outgoing:
    table, words, narrator, size = context.table, context.words, context.narrator, len(context.table.occupants)
    pack, options = context.pack, context.game.options
    if isinstance(pack, SetupPack):
        dealt = setups.summary(pack, words.language, size, options)
    else:
        dealt = words("lobby-deal", count=size, roles=cast_line(narrator, pack.cast(size, options)))
    rules = show_name(table.setup) if table.setup else words("pack")
    text = paragraphs(
        words("solo-intro", rules=rules, level=words(f"level-{table.level}")),
        join(" · ", map(narrator.entry, context.game.seats)),
        dealt,
    )
    return Outgoing(text, [[menu_button(words)]])


async def news_view(context: RenderContext, item: SoloNews) -> Outgoing | None:
    entries = await context.told(item.step, item.step)
    news = context.narrator.facts(game.private_facts(entries, SOLO_SEAT), entries[0].turn) if entries else None
    return Outgoing(lines(context.words("solo-news"), news), secret=True, silent=True) if news else None


async def panel_view(context: RenderContext, item: SoloPanel) -> Outgoing | None:
    table = context.table
    if not table.is_running or item.number != table.attachment(LatestPanel).number:
        await discard(context)
        return None
    pack, state, narrator = context.pack, context.game, context.narrator
    player = state.player(SOLO_SEAT)
    move, rows = game.move_screen(context, SOLO_SEAT, table.group, may_type=False)
    text = paragraphs(
        context.words(
            "solo-panel" if player.alive else "solo-panel.out",
            phase=bold(narrator.phase(state.phase, state.round)),
            role=narrator.role(pack.card(state, player).face),
        ),
        narrator.remarks(pack.reminders(state, player)),
        game.tally(narrator, ballot_orders(pack, state)),
        move,
        None if table.unfinished_order(table.group) else _hint(context, has_move=bool(move)),
    )
    return Outgoing(text, rows + _own_rows(context), secret=True, silent=True)


def _hint(context: RenderContext, *, has_move: bool) -> Html | None:
    pack, state, words = context.pack, context.game, context.words
    if not state.player(SOLO_SEAT).alive:
        return None if has_move else words("solo-hint.out")
    if SOLO_SEAT in context.table.attachment(Floor).asked:
        return words("solo-hint.asked")
    if _may_speak(context):
        return None if has_move else _invitation(context)
    if not has_move:
        return words("solo-hint.idle")
    teams = {form.action.team for form in forms(pack, state, SOLO_SEAT) if form.action.team}
    has_allies = any(computer_allies(context.table, pack, SOLO_SEAT, team) for team in teams)
    return words("solo-hint.allies") if has_allies and state.round == 1 else None


def _invitation(context: RenderContext) -> Html:
    """With the living, since the talk has pushed the morning's list off the screen."""
    state, narrator = context.game, context.narrator
    others = [seat for seat in state.seats_of() if seat != SOLO_SEAT]
    key = "solo-hint" if Topic.ASK in context.pack.topics(state) else "solo-hint.opinions"
    hint = context.words(key, seat=others[-1]) if others else None
    return paragraphs(join(" · ", map(narrator.entry, others)), hint)


def _may_speak(context: RenderContext) -> bool:
    return bool(topics(context.pack, context.game, SOLO_SEAT)) and is_day(context.pack, context.game)


def _own_rows(context: RenderContext) -> Keyboard:
    table, words = context.table, context.words
    if table.unfinished_order(table.group):
        return []
    panel = panel_of(table, context.pack, SOLO_SEAT, table.group)
    is_out = not context.game.player(SOLO_SEAT).alive
    is_asked = panel.has_moves and not (panel.has_answered or panel.standing or is_out)
    onward = OnwardTap(game=table.id, turn=table.turn)
    to_the_end = OnwardTap(game=table.id, turn=table.turn, to_the_end=True)
    label = words.plain("solo-button-pass" if is_asked else "solo-button-onward")
    return keyboard(
        *game.digest_buttons(context),
        [
            talk.say_button(table, words) if _may_speak(context) else None,
            button(label, onward, None if is_asked else "primary"),
        ],
        [button(words.plain("solo-button-skip"), to_the_end) if is_out else None],
    )


async def result_buttons(context: RenderContext) -> Keyboard:
    table, words = context.table, context.words
    if not table.is_solo:
        return []
    again = StartTap(rules=rules_of(table, context.runtime.packs), size=len(table.occupants))
    return [[button(words.plain("button-rematch"), again, "success")], [menu_button(words)]]

"""The pace of a solo game: computer players act at once, and the phase waits for the person."""

from tgmafia.engine import ballot_choices
from tgmafia.hosting.play import phases
from tgmafia.hosting.play.computers import move_computers
from tgmafia.hosting.play.recall import Recall
from tgmafia.hosting.play.talk.rounds import hold_round
from tgmafia.hosting.table import SOLO_SEAT, Alarm
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import activity
from tgmafia.hosting.timing.thinking import Thinking


async def wake_computers(change: Change, *, is_ready: bool = False) -> None:
    """They say and do all that they have to. Votes that cannot be changed wait until he has had his say."""
    table = change.table
    may_move = is_ready or not _awaits_his_word(change)
    recall = None
    while Alarm.TALK in table.alarms or (may_move and table.attachment(Thinking).due):
        recall = recall or await Recall.of(change)
        (hold_round if Alarm.TALK in table.alarms else move_computers)(change, recall)
    table.alarms.pop(Alarm.COMPUTERS, None)


async def move_on(change: Change) -> None:
    activity.mark_active(change, [SOLO_SEAT])
    await wake_computers(change, is_ready=True)
    phases.close_phase(change)


def _awaits_his_word(change: Change) -> bool:
    pack, game = change.pack, change.game
    final = {action.id for action, _ in ballot_choices(pack, game) if action.final}
    has_voted = any(order.action in final for order in game.orders_of(SOLO_SEAT))
    return bool(final) and game.player(SOLO_SEAT).alive and not has_voted

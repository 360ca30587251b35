"""After each change: his news, then the computer players' talk and moves, and last of all his panel."""

from tgmafia.engine import Give, Statement, forms
from tgmafia.features.solo.items import LatestPanel, SoloNews, SoloPanel
from tgmafia.features.solo.limits import ProcessorShare
from tgmafia.hosting.play import orders
from tgmafia.hosting.play.solo import wake_computers
from tgmafia.hosting.table import SOLO_SEAT, Alarm
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing.thinking import Thinking


async def follow(share: ProcessorShare, change: Change) -> None:
    """An observer."""
    table, before = change.table, change.before
    if not table.is_solo or table.game is None:
        return
    if table.ending:
        _post_panel(change, before.attachment(LatestPanel).number if before else 0)
        return
    # What the deal told him is on his card.
    _post_news(change, 1 if change.began_game else 0)
    if not table.paused:
        steps = len(change.entries)
        _answer_roll_call(change)
        if Alarm.TALK in table.alarms or table.attachment(Thinking).due:
            async with share.turn():
                await wake_computers(change)
        _post_news(change, steps)
    if table.skips_to_end:
        # A phase at a time, so that other games are not held up.
        table.alarms[Alarm.EARLY_CLOSE] = change.now
    elif Alarm.EARLY_CLOSE not in table.alarms or table.paused:
        _keep_panel_last(change)


def _post_news(change: Change, first: int) -> None:
    for entry in change.entries[first:]:
        if any(fact.is_private_for(SOLO_SEAT) for fact in entry.facts):
            change.post_to_seat(SOLO_SEAT, SoloNews(entry.step))


def _answer_roll_call(change: Change) -> None:
    """He is plainly here."""
    if change.pack.phase(change.game.phase).roll_call and not change.game.orders_of(SOLO_SEAT):
        for form in forms(change.pack, change.game, SOLO_SEAT, asides=False)[:1]:
            orders.give(change, Give(SOLO_SEAT, form.action.id))


def _keep_panel_last(change: Change) -> None:
    table, before = change.table, change.before
    number = table.attachment(LatestPanel).number
    has_spoken = any(isinstance(given, Statement) for given, _ in change.steps)
    is_asked_for = any(fresh for _, fresh in change.panels.values())
    if before is None or before.turn != table.turn or change.buried or has_spoken or is_asked_for:
        _post_panel(change, number)
        table.attach(LatestPanel(number + 1))
        _post_panel(change, number + 1)
    elif change.panels or change.steps:
        _post_panel(change, number)


def _post_panel(change: Change, number: int) -> None:
    if number:
        change.post_to_seat(SOLO_SEAT, SoloPanel(number), f"solo:{number}")

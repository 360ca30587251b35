"""Closes a vote soon after everyone has voted.

Only a vote that stands counts. If a vote closed without someone who is secretly kept from voting, or upon his refused
tap, the tally would name him. So it waits for him, just as for anyone who does not care to vote.
"""

from typing import Any

from msgspec import field

from tgmafia.engine import Game, Pack, Seat, forms
from tgmafia.hosting.table import Alarm, PhaseAttachment
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing.schedule import EARLY_CLOSE_GRACE


class AllVoted(PhaseAttachment, tag="all_voted"):
    closes_at: float = field(name="closes_at", default=0.0)
    """0 while someone is awaited. Kept apart from the alarm, which a secret order on the side must not move."""


async def close_when_all_have_voted(change: Change) -> None:
    """An observer, so that it sees a vote by whatever way it came."""
    table, before = change.table, change.before
    if not (table.is_running and table.settings.early_vote and before and before.game and before.turn == table.turn):
        return
    pack, game = change.pack, change.game
    if not (ballot := _ballot_alone(pack, game)) or pack.is_settled(game):
        return
    votes, closes_at = game.orders_for(*ballot), table.attachment(AllVoted).closes_at
    # Computer players may yet answer, or change their minds.
    is_still = table.alarms.keys().isdisjoint((Alarm.TALK, Alarm.COMPUTERS))
    if is_still and _awaited(pack, game) <= {vote.seat for vote in votes}:
        if not closes_at or votes != before.game.orders_for(*ballot) or table.paused != before.paused:
            closes_at = change.now + change.scaled(EARLY_CLOSE_GRACE)
        table.alarms[Alarm.EARLY_CLOSE] = closes_at
        table.attach(AllVoted(closes_at))
    elif closes_at:
        table.alarms.pop(Alarm.EARLY_CLOSE, None)
        table.attach(AllVoted())


def _ballot_alone(pack: Pack[Any], game: Game[Any]) -> list[str]:
    """The ballot's actions, unless the phase has anything else to wait for."""
    phase = pack.phase(game.phase)
    if phase.secret or phase.mark or phase.roll_call or pack.fallen_may_move(game):
        return []
    actions = [action for action in pack.actions if phase.id in action.phases]
    if not all(action.on_ballot or action.aside for action in actions):
        return []
    return [action.id for action in actions if action.on_ballot]


def _awaited(pack: Pack[Any], game: Game[Any]) -> set[Seat]:
    """Having no vote may be a secret. Only someone named in the ballot's heading, as the accused is, is spared."""
    living = {player.seat for player in game.living if not player.removed}
    named = {value for remark in pack.heading(game) for value in remark.values.values() if isinstance(value, int)}
    spared = {seat for seat in living & named if not any(form.action.on_ballot for form in forms(pack, game, seat))}
    return living - spared

"""What each alarm does."""

from tgmafia.engine import TimeMark, forms
from tgmafia.hosting.lobby import last_call, lobby
from tgmafia.hosting.play import phases
from tgmafia.hosting.play.computers import move_computers
from tgmafia.hosting.play.dealing import begin
from tgmafia.hosting.play.recall import Recall
from tgmafia.hosting.play.talk.rounds import hold_round
from tgmafia.hosting.table import Alarm, Ending
from tgmafia.hosting.tables.change import Change


async def ring(change: Change, may_close: bool) -> None:
    """Set off the alarms that are due. Each is judged under the game's lock, so none can go off twice."""
    table = change.table
    turn = table.turn
    for alarm in Alarm:
        if table.paused or table.ending or table.turn != turn:
            return
        if table.alarms.get(alarm, float("inf")) > change.now or (alarm is Alarm.DEADLINE and not may_close):
            continue
        del table.alarms[alarm]
        if alarm is Alarm.TALK:
            hold_round(change, await Recall.of(change))
        elif alarm is Alarm.COMPUTERS:
            move_computers(change, await Recall.of(change))
        elif alarm is Alarm.REMINDER:
            (last_call.give if table.in_lobby else _remind)(change)
        elif alarm is Alarm.MARK:
            change.apply(TimeMark())
        elif alarm is Alarm.ABANDONED:
            phases.desert(change)
        elif table.in_lobby:
            await _close_lobby(change)
        else:
            phases.close_phase(change)


async def _close_lobby(change: Change) -> None:
    if change.table.humans and not lobby.missing(change.table, change.pack):
        await begin(change)
    else:
        lobby.cancel(change, Ending.TOO_FEW)


def _remind(change: Change) -> None:
    """Where moves are secret everyone is reminded alike, or a quiet phone would show who has none."""
    game, pack = change.game, change.pack
    for seat in change.table.humans:
        player = game.player(seat)
        if pack.phase(game.phase).secret:
            is_reminded = not player.removed and (player.alive or pack.fallen_may_move(game))
        else:
            # Any vote of his is in the open, and so is a move of someone who is out.
            moves = [form.action for form in forms(pack, game, seat) if not form.action.aside]
            used = {order.slot for order in game.orders_of(seat)}
            is_reminded = any(action.slot not in used and (action.on_ballot or not player.alive) for action in moves)
        if is_reminded:
            change.reminded.add(seat)

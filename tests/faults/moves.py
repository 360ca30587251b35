"""Every confirmed move counted exactly once, and no refused move at all."""

from collections import Counter

from tests.bot.texts import text
from tgmafia.engine import Give, Withdraw
from tgmafia.features.game.buttons import BallotTap, PanelAct, PanelTap
from tgmafia.telegram.keyboards import unpack_value

_CONFIRMED = text("toast-saved") | text("toast-voted")


def confirmed(town):
    return [press for press in town.presses if _is_confirmed(press.tap.answer)]


def miscounted_moves(town, table, entries):
    """A tap that got no answer may have counted or not, but not twice."""
    if [entry.step for entry in entries] != list(range(1, table.steps + 1)):
        yield f"the journal of {table.id} does not match its snapshot"
    counted = Counter(
        key
        for entry in entries
        if isinstance(entry.given, Give | Withdraw) and entry.given.seat in table.humans
        for key in _keys(entry.turn, entry.given)
    )
    least, most = Counter(), Counter()
    for press in town.presses:
        keys = _keys_of(press, table)
        most.update(_side_effects(press, table))
        if _is_confirmed(press.tap.answer):
            least.update(keys)
            most.update(keys)
        elif press.tap.answer is None:
            most.update(keys)
    for key in sorted({*least, *counted}, key=str):
        if counted[key] < least[key]:
            yield f"a confirmed move was lost: {key} was confirmed {least[key]} times, and counted {counted[key]}"
        elif counted[key] > most[key] and len(key) == 4:
            yield f"a move counted too often: {key} was made at most {most[key]} times, and counted {counted[key]}"


def _is_confirmed(answer):
    return answer is not None and not answer.alert and bool(_CONFIRMED.pattern.match(answer.text))


def _keys(turn, given):
    """By action and, since a button does not always carry them, again with the arguments."""
    key = (turn, given.seat, type(given).__name__, given.action)
    return [key, (*key, given.args)] if getattr(given, "args", ()) else [key]


def _keys_of(press, table):
    tap = (PanelTap if press.data.startswith("p:") else BallotTap).unpack(press.data)
    if tap.game != table.id:
        return []
    seat = table.seat_of(press.user)
    if isinstance(tap, PanelTap) and tap.act in (PanelAct.WITHDRAW, PanelAct.REMOVE):
        return _keys(tap.turn, Withdraw(seat, tap.action or None))
    return _keys(tap.turn, Give(seat, tap.action, (unpack_value(tap.value),) if tap.value else ()))


def _side_effects(press, table):
    """To change or remove one order, the bot withdraws all of its action, and gives the others again."""
    tap = PanelTap.unpack(press.data) if press.data.startswith(f"p:{table.id}:") else None
    if tap is None or tap.act not in (PanelAct.CHANGE, PanelAct.REMOVE):
        return []
    seat, beside = table.seat_of(press.user), [PanelTap.unpack(data) for data in press.offered if data.startswith("p:")]
    standing = sum((each.act, each.action) == (PanelAct.REMOVE, tap.action) for each in beside)
    given_again = _keys(tap.turn, Give(seat, tap.action, ())) * (standing - 1)
    return given_again + (_keys(tap.turn, Withdraw(seat, tap.action)) if tap.act is PanelAct.CHANGE else [])

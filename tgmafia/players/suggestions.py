"""Which of the pack's suggestions a computer player takes: a note for the paper, say, or a contract."""

from tgmafia.engine import Clue, Give, Intent, Lot, Suggestion
from tgmafia.players.beliefs import Beliefs
from tgmafia.players.levels import SKILLS
from tgmafia.players.view import SeatView

_WORTH_PUBLISHING = 0.3
_FORGES = 0.1
_SPENDS = 0.4
_WORTH_PAYING_TO_HARM = 0.3


def take_suggestion(view: SeatView, beliefs: Beliefs, lot: Lot) -> Give | None:
    """One in a phase at most."""
    given = {order.action for order in view.own_orders}
    if any(each.action in given for each in view.suggestions):
        return None
    forges = beliefs.is_outsider and SKILLS[view.level].bluffs and lot.chance(_FORGES)
    spends = lot.chance(_SPENDS)
    worths = {
        each: _worth(view, beliefs, each)
        for each in lot.shuffled(view.suggestions)
        if (forges or not each.is_forged) and (spends or not each.intent)
    }
    best = max(worths, key=worths.__getitem__, default=None)
    return Give(view.seat, best.action, best.args) if best and worths[best] > 0 else None


def _worth(view: SeatView, beliefs: Beliefs, suggestion: Suggestion) -> float:
    if suggestion.publishes:
        return _worth_of_publishing(view, beliefs, suggestion.publishes)
    target = next((arg for arg in suggestion.args if isinstance(arg, int)), None)
    if target is None or suggestion.intent is None:
        return 1.0
    enmity = beliefs.enmity[target]
    if suggestion.intent is Intent.INVESTIGATE:
        # What is found may be shown to all, which only the majority wants.
        is_news = not beliefs.is_outsider and target not in view.gossip.shown and not beliefs.is_friend(target)
        return (1 + enmity) / 2 if is_news and view.side == view.gossip.deck.majority else 0.0
    if suggestion.intent is Intent.HELP:
        return -enmity
    return enmity + beliefs.power_of(target) - _WORTH_PAYING_TO_HARM if enmity > 0 else 0.0


def _worth_of_publishing(view: SeatView, beliefs: Beliefs, clue: Clue) -> float:
    """He accuses enemies and clears friends. An outsider does so where the table will believe it."""
    if clue.player not in view.living or clue.player == view.seat or clue.certainty < _WORTH_PUBLISHING:
        return 0.0
    accuses = view.gossip.deck.majority not in clue.sides
    enmity = beliefs.enmity[clue.player]
    if beliefs.is_outsider:
        return (enmity > 0) * accuses * (2 + beliefs.suspicion[clue.player])
    return clue.certainty * (1 + enmity if accuses else -enmity / 2)

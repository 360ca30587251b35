"""What a computer player says when he has the floor."""

from tgmafia.engine import Lot, Statement, Topic
from tgmafia.players.beliefs import Beliefs
from tgmafia.players.chance import lean_to_the_best
from tgmafia.players.lines import Cue, Line, Occasion
from tgmafia.players.reasons import reason_for
from tgmafia.players.view import SeatView


def choose_lines(view: SeatView, cue: Cue, lot: Lot) -> list[Line]:
    """His lines, in order. With none, he still answers a cue: he protests, declines to say, or takes his leave."""
    if cue.occasion is Occasion.ASKED:
        is_allowed = Topic.CLAIM in view.topics
        return [Line(Statement(view.seat, Topic.CLAIM, side=view.gossip.majority))] if is_allowed else []
    enmity = {seat: each for seat, each in Beliefs(view).enmity.items() if seat != view.seat}
    if Topic.SUSPECT not in view.topics or not enmity:
        return []
    suspect = lean_to_the_best(enmity, lot)
    return [Line(Statement(view.seat, Topic.SUSPECT, suspect), reason_for(view.seat, suspect, view.gossip, view.votes))]

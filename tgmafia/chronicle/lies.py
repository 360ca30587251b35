"""Which claims and reports were lies."""

from tgmafia.chronicle.history import History
from tgmafia.engine import Statement, Topic


def is_lie(history: History, said: Statement, step: int) -> bool:
    """A report is honest if he had been told so by then, even if his check was fooled."""
    pack = history.pack
    if said.topic is Topic.CLAIM:
        dealt, player = history.opening.seating[said.seat - 1].role, history.game.player(said.seat)
        own = (dealt, player.role, pack.known_role(history.game, player))
        return said.role not in own and said.side not in (pack.role(dealt).side, player.side)
    if said.topic is not Topic.REPORT:
        return False
    side = pack.role(said.role).side if said.role else said.side
    earlier = (entry.facts for entry in history.entries if entry.turn and entry.step < step)
    told = ([fact for fact in facts if fact.is_private_for(said.seat)] for facts in earlier)
    clues = (clue for facts in told if facts for clue in pack.clues(facts, ()) if clue.player == said.target)
    return not any(clue.role == said.role if clue.role and said.role else side in clue.sides for clue in clues)

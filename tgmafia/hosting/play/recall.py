"""What computer players remember. It is rebuilt from the journal, so a restart loses nothing."""

from msgspec.structs import replace

from tgmafia.engine import Give, Lot
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing.thinking import Thinking
from tgmafia.players import History
from tgmafia.storage import journal
from tgmafia.storage.journal import Entry


class Recall:
    def __init__(self, change: Change, committed: list[Entry]) -> None:
        table, pack = change.table, change.pack
        self._change, self._committed, self._taken = change, committed, 0
        self._history = History(pack, casts=table.casts(pack), salt=table.attachment(Thinking).seed)
        self._on_ballot = {(phase, action.id) for action in pack.ballot_actions for phase in action.phases}

    @classmethod
    async def of(cls, change: Change) -> "Recall":
        return cls(change, await journal.entries(change.runtime.db, change.table.id))

    @property
    def entries(self) -> list[Entry]:
        """With the steps that this change has made so far."""
        return self._committed + self._change.entries

    @property
    def history(self) -> History:
        """Inputs are read as well as facts: a player remembers his own orders, the open votes and what was said."""
        pack, game, entries = self._change.pack, self._change.game, self.entries
        for entry in entries[self._taken :]:
            is_vote = isinstance(entry.given, Give) and (entry.phase, entry.given.action) in self._on_ballot
            in_the_open = is_vote and not pack.hides_votes(replace(game, phase=entry.phase, round=entry.round))
            self._history.add(entry.given, entry.facts, in_the_open=in_the_open, phase=entry.phase)
        self._taken = len(entries)
        return self._history


def lot_for(change: Change, *purpose: object) -> Lot:
    return Lot(change.table.attachment(Thinking).seed, change.table.turn, *purpose)
